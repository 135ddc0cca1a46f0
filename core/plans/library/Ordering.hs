-- plan: an insertion into a sorted list
-- about: Smaller elements are passed, and the new one goes in front of the first that is not.
-- needs: a sorted list
-- gives: a sorted list with one more element
inserted x [] = [x] -- the new element is lost when it belongs at the end
inserted x (y:ys)
  | _key x <= _key y {- the comparison does not find the right place -} = x : y : ys -- the new element does not go in front of all that is left
  | otherwise = y : inserted x ys -- a smaller element is not kept in front while the search goes on

insertedAfter x [] = [x] -- the new element is lost when it belongs at the end
insertedAfter x (y:ys)
  | _before x y = x : y : ys -- the new element does not go in front of all that is left
  | otherwise = y : insertedAfter x ys -- an earlier element is not kept in front while the search goes on

-- plan: a merge
-- about: The smaller of the two heads goes first, and the other stays for the next comparison.
-- needs: two sorted lists
-- gives: one sorted list with all the elements of both
merged [] ys = ys -- the second list's remainder is dropped
merged xs [] = xs -- the first list's remainder is dropped
merged (x:xs) (y:ys)
  | _key x <= _key y {- the comparison does not pick the smaller head -} = x : merged xs (y : ys) -- taking the first list's head does not leave all the rest to be merged
  | otherwise = y : merged (x : xs) ys -- taking the second list's head does not leave all the rest to be merged

mergedBy [] ys = ys -- the second list's remainder is dropped
mergedBy xs [] = xs -- the first list's remainder is dropped
mergedBy (x:xs) (y:ys)
  | _before x y = x : mergedBy xs (y : ys) -- taking the first list's head does not leave all the rest to be merged
  | otherwise = y : mergedBy (x : xs) ys -- taking the second list's head does not leave all the rest to be merged

united [] ys = ys -- the second list's remainder is dropped
united xs [] = xs -- the first list's remainder is dropped
united (x:xs) (y:ys)
  | _key x < _key y {- the comparison does not pick the smaller head -} = x : united xs (y : ys) -- taking the first list's head does not leave all the rest to be merged
  | _key x > _key y {- the comparison does not pick the smaller head -} = y : united (x : xs) ys -- taking the second list's head does not leave all the rest to be merged
  | otherwise = _both -- equal heads have no result

-- plan: a merge sort
-- about: The list is split in two, and the sorted halves are merged.
-- needs: halves that are both shorter than the list
-- gives: the same elements, sorted
halved [] = [] -- the empty list is not already sorted
halved [x] = [x] -- a list of one element is not treated as already sorted
halved xs = _merge (halved _left) (halved _right) -- the two halves are not both sorted

-- plan: a quicksort
-- about: The rest is split round the first element, and the two sides are sorted.
-- needs: two sides that hold each of the other elements exactly once
-- gives: the same elements, sorted
quick [] = [] -- the empty list is not already sorted
quick (x:xs) = quick _smaller ++ [x] ++ quick _larger -- the pivot does not stand between the two sorted sides

quickFiltered [] = [] -- the empty list is not already sorted
quickFiltered (x:xs) = quickFiltered (filter (< x) xs) ++ [x] ++ quickFiltered (filter (>= x) xs) -- the two sides do not hold every other element exactly once

-- plan: a check that a list is sorted
-- about: Each element is compared with the next.
-- needs: a finite list
-- gives: whether all neighbours are in order
ordered (x:y:rest) = x <= y {- neighbours are not compared in the right way -} && ordered (y : rest) -- some neighbours are never compared
ordered short = True -- a list too short to be out of order does not pass

-- plan: finding the extreme element
-- about: The best so far is compared with each element in turn.
-- needs: a list with something in it
-- gives: one of its elements, which no other beats
largest [x] = x -- a single element is not its own answer
largest (x:xs) = max x (largest xs) -- the first element is not compared with the best of the rest

smallest [x] = x -- a single element is not its own answer
smallest (x:xs) = min x (smallest xs) -- the first element is not compared with the best of the rest

best sofar [] = sofar -- the best so far is lost at the end
best sofar (x:xs)
  | _beats x sofar = best x xs -- a better element does not become the best so far
  | otherwise = best sofar xs -- the best so far is not kept past a worse element

records sofar (x:xs)
  | _beats x sofar = _f x (records x xs) -- a better element does not become the best so far
  | otherwise = records sofar xs -- the best so far is not kept past a worse element

-- plan: a binary search
-- about: The middle of the range is tried, and the half that cannot hold the answer is ruled out.
-- needs: sorted data, and a range that gets smaller at every step
-- gives: the place of what is sought
search low high
  | low > high {- it does not stop exactly when the range is empty -} = _missing -- an empty range has no answer
  | _probe == _sought = _found -- a hit is not the answer
  | _probe < _sought {- the comparison rules out the wrong half -} = search (middle + 1) high -- the upper half does not start just past the middle
  | otherwise = search low (middle - 1) -- the lower half does not end just before the middle
  where middle = (low + high) `div` 2 -- the middle is not halfway between the ends

searchFirst low high
  | low >= high {- it does not stop exactly when one place is left -} = _found -- the last place left is not the answer
  | _fits middle = searchFirst low middle -- the lower half does not keep the middle, which may be the answer
  | otherwise = searchFirst (middle + 1) high -- the upper half does not start just past the middle
  where middle = (low + high) `div` 2 -- the middle is not halfway between the ends

-- plan: matching brackets with a stack
-- about: What is opened is pushed, and what is closed is popped.
-- needs: an empty stack to start with
-- gives: whether everything that was opened is closed
balanced stack [] = null stack -- what is still open at the end is not noticed
balanced stack (x:xs) | _opens x = balanced (_f x : stack) xs -- what is opened is not pushed on the stack

nested depth [] = depth == 0 -- what is still open at the end is not noticed
nested depth (x:xs) | _opens x = nested (depth + 1) xs -- what is opened is not counted

