-- plan: a sum
-- about: Each element is added to the sum of the rest.
-- needs: a finite list
-- gives: the total, which is zero for no elements
total [] = 0 -- the empty list does not count as nothing
total (x:xs) = _f x + total xs -- the first element is not added to the sum of the rest

totalOnto sofar [] = sofar -- the running total is lost at the end
totalOnto sofar (x:xs) = totalOnto (sofar + _f x) xs -- the running total does not grow by each element in turn

-- plan: a product
-- about: Each element is multiplied by the product of the rest.
-- needs: a finite list
-- gives: the product, which is one for no elements
multiplied [] = 1 -- the empty list does not give the number that multiplying leaves alone
multiplied (x:xs) = _f x * multiplied xs -- the first element is not multiplied by the product of the rest

-- plan: a count
-- about: Each element that counts adds one to the count of the rest.
-- needs: a finite list
-- gives: how many elements count
size [] = 0 -- the empty list is not counted as having no elements
size (x:xs) = 1 + size xs -- an element does not add one to the count of the rest

counted [] = 0 -- the empty list is not counted as having no elements
counted (x:xs)
  | _p x = 1 + counted xs -- an element that counts does not add one to the count of the rest
  | otherwise = counted xs -- counting does not simply go on after an element that does not count

-- plan: a map
-- about: Each element is changed, and put in front of the changed rest.
-- needs: nothing of its list
-- gives: a list of the same length, in the same order
mapped [] = [] -- the empty list does not give an empty result
mapped (x:xs) = _f x : mapped xs -- the changed element is not followed by all the changed rest

-- plan: a filter
-- about: An element is kept or left out, and either way the rest is filtered too.
-- needs: nothing of its list
-- gives: the elements that pass the test, in their order
kept [] = [] -- the empty list does not give an empty result
kept (x:xs)
  | _p x = _f x : kept xs -- an element that is kept is not followed by the filtered rest
  | otherwise = kept xs -- filtering does not go on with the rest after an element is left out

-- plan: a right fold
-- about: The first element is combined with the result for the rest.
-- needs: a value for the empty list
-- gives: one value that every element has gone into
folded [] = _start -- the empty list has no result
folded (x:xs) = _f x (folded xs) -- the recursion is not on exactly the rest of the list

-- plan: a loop with an accumulator
-- about: Each element goes into a running result, which is the answer once the list is used up.
-- needs: a finite list and a starting value
-- gives: one value that every element has gone into
looped sofar [] = sofar -- what was gathered is lost at the end
looped sofar (x:xs) = looped (_f sofar x) xs -- the loop does not go on with exactly the rest of the list

-- plan: gathering and reversing
-- about: Elements are put on the front of an accumulator, which builds it backwards, so it is turned round at the end.
-- needs: a finite list and an empty accumulator
-- gives: the results in the order of the list
gathered sofar [] = reverse sofar -- what was gathered backwards is not put in order at the end
gathered sofar (x:xs) = gathered (_f x : sofar) xs -- an element is not added to all that was gathered before

gatheredIf sofar [] = reverse sofar -- what was gathered backwards is not put in order at the end
gatheredIf sofar (x:xs)
  | _p x = gatheredIf (_f x : sofar) xs -- an element is not added to all that was gathered before
  | otherwise = gatheredIf sofar xs -- what was gathered is not carried past an element that is left out

-- plan: a reversal
-- about: The first element goes behind the reversed rest.
-- needs: a finite list
-- gives: the same elements, last first
backwards [] = [] -- the empty list does not give an empty result
backwards (x:xs) = backwards xs ++ [x] -- the first element does not end up last

backwardsOnto sofar [] = sofar -- what was gathered is not the result at the end
backwardsOnto sofar (x:xs) = backwardsOnto (x : sofar) xs -- an element does not go in front of those before it

-- plan: an append
-- about: The first list is copied, with the second in place of its end.
-- needs: nothing of its lists
-- gives: all of the first list and then all of the second
appended [] ys = ys -- the second list is dropped
appended (x:xs) ys = x : appended xs ys -- the first list is not copied element by element

-- plan: a concatenation
-- about: Each element gives a list, which goes in front of those from the rest.
-- needs: nothing of its list
-- gives: all the pieces, in order
joined [] = [] -- the empty list does not give an empty result
joined (x:xs) = _f x ++ joined xs -- the first piece is not followed by all the others

-- plan: taking a prefix
-- about: Elements are copied while a count runs down.
-- needs: a count that is not negative
-- gives: that many elements, or all if there are fewer
taken 0 {- the count does not stop at zero -} xs = [] -- taking nothing does not give an empty result
taken n [] = [] -- a list that is too short does not just end
taken n (x:xs) = x : taken (n - 1) xs -- the count and the list do not both go down by one

-- plan: dropping a prefix
-- about: Elements are skipped while a count runs down.
-- needs: a count that is not negative
-- gives: what follows that many elements
dropped 0 {- the count does not stop at zero -} xs = xs -- what is left is not kept whole
dropped n [] = [] -- a list that is too short does not just end
dropped n (x:xs) = dropped (n - 1) xs -- the count and the list do not both go down by one

-- plan: taking while a test holds
-- about: Elements are copied up to the first that fails the test.
-- needs: nothing of its list
-- gives: the longest prefix that passes
takenWhile [] = [] -- the empty list does not give an empty result
takenWhile (x:xs)
  | _p x = x : takenWhile xs -- an element that passes is not followed by the rest of the prefix
  | otherwise = [] -- it does not stop at the first element that fails

-- plan: dropping while a test holds
-- about: Elements are skipped up to the first that fails the test.
-- needs: nothing of its list
-- gives: that element and all after it
droppedWhile [] = [] -- the empty list does not give an empty result
droppedWhile (x:xs)
  | _p x = droppedWhile xs -- skipping does not go on with the rest
  | otherwise = x : xs -- the list is not kept whole from the first element that fails

-- plan: indexing
-- about: The position goes down by one for each element that is passed.
-- needs: a position from 0 that is inside the list
-- gives: the element there
indexed (x:xs) n
  | n == 0 {- positions do not start at zero -} = _f x -- the first element is not at the first position
  | otherwise = indexed xs (n - 1) -- the position and the list do not both go down by one

-- plan: a zip
-- about: Two lists are walked in step.
-- needs: nothing of its lists
-- gives: one result for each pair, until the shorter list ends
zipped [] ys = [] -- it does not stop when the first list ends
zipped xs [] = [] -- it does not stop when the second list ends
zipped (x:xs) (y:ys) = _f x y : zipped xs ys -- the two lists do not move on in step

-- plan: a search for some element
-- about: It succeeds at the first element that passes, and fails only when none is left.
-- needs: a finite list
-- gives: whether any element passes
some [] = False -- something is found in the empty list
some (x:xs) = _p x || some xs -- one element that passes is not enough

someGuarded [] = False -- something is found in the empty list
someGuarded (x:xs)
  | _p x = True -- an element that passes is not enough
  | otherwise = someGuarded xs -- the search does not go on after an element that fails

somePair (x:y:rest) = _p x y || somePair (y : rest) -- some neighbours are never compared
somePair short = False -- something is found in a list too short to have neighbours

-- plan: a check of every element
-- about: It fails at the first element that fails, and succeeds when none is left.
-- needs: a finite list
-- gives: whether all the elements pass
every [] = True -- the empty list, in which nothing fails, does not pass
every (x:xs) = _p x && every xs -- not every element has to pass

everyGuarded [] = True -- the empty list, in which nothing fails, does not pass
everyGuarded (x:xs)
  | _p x = everyGuarded xs -- the rest is not checked after an element that passes
  | otherwise = False -- an element that fails does not settle it

-- plan: a lookup
-- about: The list is searched from the front for the first element that fits.
-- needs: a finite list
-- gives: what that element holds, if there is one
found [] = _missing -- there is no answer when nothing fits
found (x:xs)
  | _p x = _f x -- the element that fits is not the answer
  | otherwise = found xs -- the search does not go on with the rest

-- plan: removing one element
-- about: Elements are copied up to the first that fits, which is left out.
-- needs: nothing of its list
-- gives: the list without that one element
removed [] = [] -- the empty list does not give an empty result
removed (x:xs)
  | _p x = xs -- what follows the removed element is not kept as it is
  | otherwise = x : removed xs -- the elements before the one to remove are not all kept

-- plan: a walk over neighbours
-- about: Each element is paired with the next, which then starts the next pair.
-- needs: nothing of its list
-- gives: one result for each two neighbours
neighbours (x:y:rest) = _f x y (neighbours (y : rest)) -- the second of a pair does not start the next pair
neighbours short = _end -- a list too short to have neighbours has no result

squeezed (x:y:rest)
  | x == y {- it is not equal neighbours that are merged -} = squeezed (y : rest) -- a longer run is not merged into one
  | otherwise = x : squeezed (y : rest) -- the second of a pair does not start the next pair
squeezed short = short -- the last element is lost

-- plan: removing duplicates
-- about: An element is kept only if it is not met elsewhere.
-- needs: a finite list
-- gives: each element once
unique [] = [] -- the empty list does not give an empty result
unique (x:xs) = x : unique (filter (/= x) xs) -- the later copies of an element are not all taken out

uniqueAfter seen [] = [] -- the empty list does not give an empty result
uniqueAfter seen (x:xs)
  | x `elem` seen = uniqueAfter seen xs -- it does not simply go on after a duplicate
  | otherwise = x : uniqueAfter (x : seen) xs -- not everything that was seen is remembered

-- plan: a search that remembers where it has been
-- about: Each new state is added to those seen, so that a second visit can be noticed.
-- needs: finitely many states
-- gives: an answer even when the states go round in a circle
visit seen x
  | x `elem` seen = _stop -- a second visit does not end it
  | otherwise = visit (x : seen) _next -- not every state that was visited is remembered

visitSet seen x
  | Set.member x seen = _stop -- a second visit does not end it
  | otherwise = visitSet (Set.insert x seen) _next -- not every state that was visited is remembered

visitAll seen (x:xs)
  | x `elem` seen = visitAll seen xs -- it does not simply go on after a second visit
  | otherwise = visitAll (x : seen) _next -- not every state that was visited is remembered

-- plan: cutting into chunks
-- about: A chunk is taken from the front, and the same number dropped to get the rest.
-- needs: a size above zero
-- gives: chunks that join up to the list
chunks n [] = [] -- the empty list does not give an empty result
chunks n xs = take n xs : chunks n (drop n xs) -- what is taken and what is dropped do not fit together

-- plan: a running total
-- about: Each element goes into a running result, and every such result is listed.
-- needs: a starting value
-- gives: one result for each element
running sofar [] = [] -- the empty list does not give an empty result
running sofar (x:xs) = sofar + x : running (sofar + x) xs -- the total that is listed and the one carried on differ

-- plan: listing all subsets
-- about: Each subset of the rest is listed with the first element and without it.
-- needs: a finite list
-- gives: every subset, the empty one included
subsets [] = [[]] -- the empty list does not have its one subset
subsets (x:xs) = _f x (subsets xs) -- the recursion is not on exactly the rest of the list

