-- plan: a fold
-- about: A fold starts from a value that its operator leaves alone, and combines the elements in one direction.
-- needs: such a starting value
-- gives: one value that every element has gone into
folds =
  [ slip (foldr (*) 0 _xs) (foldr (*) 1 _xs) -- its starting value wipes out the product
  , slip (foldl (*) 0 _xs) (foldl (*) 1 _xs) -- its starting value wipes out the product
  , slip (foldr (+) 1 _xs) (foldr (+) 0 _xs) -- its starting value is added to the sum
  , slip (foldl (+) 1 _xs) (foldl (+) 0 _xs) -- its starting value is added to the sum
  , slip (foldr (&&) False _xs) (foldr (&&) True _xs) -- its starting value settles the answer
  , slip (foldr (||) True _xs) (foldr (||) False _xs) -- its starting value settles the answer
  , slip (foldr max 0 _xs) (maximum _xs) -- its starting value beats every negative element
  , slip (foldl max 0 _xs) (maximum _xs) -- its starting value beats every negative element
  , slip (foldr min 0 _xs) (minimum _xs) -- its starting value beats every positive element
  , slip (foldl min 0 _xs) (minimum _xs) -- its starting value beats every positive element
  , slip (foldr1 _f _xs) (foldl1 _f _xs) -- it groups the elements from the right
  , slip (scanl1 _f _xs) (scanr1 _f _xs) -- its running results start from the left end
  ]

-- plan: an average
-- about: The sum is divided by the count, both as fractions.
-- needs: a list with something in it
-- gives: a value that need not be whole
averages =
  [ slip (fromIntegral (sum _xs `div` _n)) (fromIntegral (sum _xs) / fromIntegral _n) -- the division throws away the fraction
  ]

-- plan: scaling by a ratio
-- about: Whole-number division throws away the remainder, so it comes last or is done on fractions.
-- needs: a divisor other than zero
-- gives: a result that is rounded at most once
ratios =
  [ slip (_a `div` _b * _c) (_a * _c `div` _b) -- it divides first, which throws away the remainder too early
  , slip (fromIntegral (_a `div` _b)) (fromIntegral _a / fromIntegral _b) -- the division throws away the fraction
  ]

-- plan: counting whole units
-- about: A unit that is only partly used still counts, so the quotient is rounded up.
-- needs: a unit above zero
-- gives: the fewest units that are enough
units =
  [ slip (_a `div` _b) ((_a + _b - 1) `div` _b) -- a unit that is only partly used is not counted
  , slip (round (_a / _b)) (ceiling (_a / _b)) -- a unit that is less than half used is not counted
  , slip (floor _x) (ceiling _x) -- a unit that is only partly used is not counted
  ]

-- plan: rounding to the nearest
-- about: A fraction goes to whichever whole number is closer.
-- needs: a finite number
-- gives: a whole number at most a half away
roundings =
  [ slip (truncate _x) (round _x) -- the fraction is cut off instead
  , slip (floor _x) (round _x) -- it always rounds down
  ]

-- plan: wrapping round
-- about: A position that runs off either end comes back in at the other.
-- needs: a size above zero
-- gives: a position from zero to one less than the size
wraps =
  [ slip (_a `rem` _n) (_a `mod` _n) -- a negative number stays negative
  , slip (quotRem _a _n) (divMod _a _n) -- a negative number leaves a negative remainder
  , slip (_a + _b `mod` _n) ((_a + _b) `mod` _n) -- only the last part of the sum is wrapped
  , slip (_a - _b `mod` _n) ((_a - _b) `mod` _n) -- only the last part of the difference is wrapped
  , slip (drop _n _xs ++ take _n _xs) (drop (_n `mod` length _xs) _xs ++ take (_n `mod` length _xs) _xs) -- a distance beyond the length does not wrap
  ]

-- plan: a range of positions
-- about: Counting n things goes from 0 to n - 1, or from 1 to n, as a range includes both its ends.
-- needs: ends that agree on where counting starts
-- gives: each position once
ranges =
  [ slip [0 .. _n] [0 .. _n - 1] -- it includes both ends, and so has one position too many
  , slip [0 .. _n] [1 .. _n] -- it starts one position too early
  , slip [1 .. _n] [0 .. _n] -- it leaves out the first position
  , slip [_a .. _n - 1] [_a .. _n] -- it leaves out the last position
  , slip [_a .. _n] [_a .. _n - 1] -- it includes its upper end, which is one too far
  , slip [0 .. _n - 1] [1 .. _n] -- it counts from zero where counting starts at one
  , slip [1 .. _n] [0 .. _n - 1] -- it counts from one where counting starts at zero
  , slip (zip [0 ..] _xs) (zip [1 ..] _xs) -- it counts from zero where counting starts at one
  , slip (zip [1 ..] _xs) (zip [0 ..] _xs) -- it counts from one where counting starts at zero
  , slip (_xs !! length _xs) (_xs !! (length _xs - 1)) -- the length is one past the last position
  , slip (_i <= length _xs) (_i < length _xs) -- the length is one past the last position
  , slip (_i > length _xs) (_i >= length _xs) -- the length is one past the last position
  ]

-- plan: a check against a range
-- about: A value is inside when it passes both ends, and outside when it fails either.
-- needs: a lower end that is not above the upper
-- gives: whether the value is in the range
bounds =
  [ slip (_x < _low && _x > _high) (_x < _low || _x > _high) -- no value is beyond both ends at once
  , slip (_x >= _low || _x <= _high) (_x >= _low && _x <= _high) -- every value passes one end or the other
  , slip (_x /= _a || _x /= _b) (_x /= _a && _x /= _b) -- every value differs from one or the other
  , slip (_x > _low && _x <= _high) (_x >= _low && _x <= _high) -- the lower end itself is left out
  , slip (_x >= _low && _x < _high) (_x >= _low && _x <= _high) -- the upper end itself is left out
  , slip (_x >= _low && _x <= _high) (_x >= _low && _x < _high) -- the upper end itself is let in
  , slip (_x > _low && _x < _high) (_x >= _low && _x <= _high) -- the ends themselves are left out
  ]

-- plan: keeping a value within a limit
-- about: The smaller of a value and a limit never passes it, and the larger never falls below it.
-- needs: a limit
-- gives: the value, or the limit where the value is beyond it
limits =
  [ slip (max _limit _x) (min _limit _x) -- it keeps the larger of the two
  , slip (min _limit _x) (max _limit _x) -- it keeps the smaller of the two
  , slip (_a - _b) (max 0 (_a - _b)) -- the difference can fall below zero
  ]

-- plan: a test against a threshold
-- about: A threshold splits the values in two, and belongs to one side itself.
-- needs: a decision on which side that is
-- gives: which side a value is on
thresholds =
  [ slip (_x < _limit) (_x <= _limit) -- a value that is exactly at the threshold is left out
  , slip (_x <= _limit) (_x < _limit) -- a value that is exactly at the threshold is let in
  ]

-- plan: a distance
-- about: A distance is the size of a difference, whichever of the two is larger.
-- needs: two numbers
-- gives: a number that is not negative
distances =
  [ slip (_a - _b < _d) (abs (_a - _b) < _d) -- the difference can be negative
  , slip (_a - _b <= _d) (abs (_a - _b) <= _d) -- the difference can be negative
  , slip (_a - _b == _d) (abs (_a - _b) == _d) -- the difference can be negative
  , slip (_a - _b /= _d) (abs (_a - _b) /= _d) -- the difference can be negative
  ]

-- plan: a test of a whole list
-- about: A list passes either when every element does, or when at least one does.
-- needs: a finite list
-- gives: one answer for the list
quantifiers =
  [ slip (any _p _xs) (all _p _xs) -- one element that passes is enough for it
  , slip (all _p _xs) (any _p _xs) -- it demands that every element passes
  , slip (or _xs) (and _xs) -- one element that passes is enough for it
  , slip (and _xs) (or _xs) -- it demands that every element passes
  ]

-- plan: selecting from a list
-- about: A filter looks at every element, while taking or dropping stops at the first that fails the test.
-- needs: a test for the elements
-- gives: some of the elements, in their order
selections =
  [ slip (takeWhile _p _xs) (filter _p _xs) -- it stops at the first element that fails, and loses later ones that pass
  , slip (filter _p _xs) (takeWhile _p _xs) -- it goes on past the first element that fails
  , slip (filter _p (take _n _xs)) (take _n (filter _p _xs)) -- the list is cut short before it is filtered
  , slip (filter (== _x) _xs) (filter (/= _x) _xs) -- it keeps what it should leave out
  , slip (filter (/= _x) _xs) (delete _x _xs) -- it takes out every copy, not just one
  , slip (delete _x _xs) (filter (/= _x) _xs) -- it takes out only the first copy
  ]

-- plan: grouping equal elements
-- about: Grouping joins only neighbours, so a list is sorted first to bring equal elements together.
-- needs: equal elements to be neighbours
-- gives: one group for each value
groups =
  [ slip (group _xs) (group (sort _xs)) -- equal elements that are not neighbours end up in different groups
  , slip (group (sort _xs)) (group _xs) -- sorting joins runs that were apart
  , slip (nub _xs) (map head (group _xs)) -- it takes out every repeat, not just those that are neighbours
  ]

-- plan: sorting and picking
-- about: Sorting puts the smallest first, by the values as they are at that moment.
-- needs: the values in the form in which they are to be compared
-- gives: the elements in order
sorts =
  [ slip (take _n (sort _xs)) (take _n (reverse (sort _xs))) -- it picks from the small end
  , slip (sortOn _key _xs) (reverse (sortOn _key _xs)) -- the smallest comes first
  , slip (sort (take _n _xs)) (take _n (sort _xs)) -- the list is cut short before it is sorted
  , slip (map _f (sort _xs)) (sort (map _f _xs)) -- the elements are changed after they are sorted
  , slip (sort _xs) (sort (nub _xs)) -- repeats stay in
  , slip (sum _xs) (maximum _xs) -- it adds the values up instead of picking the largest
  , slip (maximum _xs) (minimum _xs) -- it picks from the large end
  , slip (minimum _xs) (maximum _xs) -- it picks from the small end
  , slip (maximumBy _f _xs) (minimumBy _f _xs) -- it picks from the large end
  , slip (minimumBy _f _xs) (maximumBy _f _xs) -- it picks from the small end
  ]

-- plan: pairing neighbours
-- about: A list is zipped with its own tail, so each element meets the next.
-- needs: a list with something in it
-- gives: one result for each two neighbours
pairs =
  [ slip (zipWith _f _xs _xs) (zipWith _f _xs (tail _xs)) -- each element is paired with itself
  , slip (zipWith _f _xs (init _xs)) (zipWith _f _xs (tail _xs)) -- each element is paired with itself
  , slip (zip _xs _xs) (zip _xs (tail _xs)) -- each element is paired with itself
  , slip (zipWith _f _xs (tail _xs)) (zipWith _f (tail _xs) _xs) -- the two of each pair are the wrong way round
  ]

-- plan: splitting a list
-- about: What is taken and what is dropped meet at one position, or stand on either side of it.
-- needs: a position inside the list
-- gives: parts that hold each element at most once
splits =
  [ slip (take _n _xs ++ _x : drop _n _xs) (take _n _xs ++ _x : drop (_n + 1) _xs) -- the element at the position stays in
  , slip (take _n _xs ++ drop _n _xs) (take _n _xs ++ drop (_n + 1) _xs) -- the element at the position stays in
  ]

-- plan: collecting values by key
-- about: Where a key comes twice, the new value is combined with the old.
-- needs: a way to combine two values
-- gives: one entry for each key, which all its values have gone into
tallies =
  [ slip (Map.fromList _xs) (Map.fromListWith (+) _xs) -- a later value replaces an earlier one with the same key
  , slip (Map.fromList _xs) (Map.fromListWith (++) _xs) -- a later value replaces an earlier one with the same key
  , slip (Map.insert _k _v _m) (Map.insertWith (+) _k _v _m) -- the new value replaces the one that was there
  , slip (Map.insert _k _v _m) (Map.insertWith (++) _k _v _m) -- the new value replaces the one that was there
  , slip (Map.union _a _b) (Map.unionWith (+) _a _b) -- only one of two values with the same key is kept
  , slip (Map.union _a _b) (Map.union _b _a) -- the wrong map wins where both have a key
  , slip (Map.fromListWith (++) _xs) (Map.fromListWith (flip (++)) _xs) -- later values go in front of earlier ones
  , slip (Map.insertWith (++) _k _v _m) (Map.insertWith (flip (++)) _k _v _m) -- later values go in front of earlier ones
  ]

-- plan: a test made of two tests
-- about: Two tests are joined so that either is enough, or so that both are needed.
-- needs: two tests
-- gives: one answer
junctions =
  [ slip (_a && _b) (_a || _b) -- it demands both, where one is enough
  , slip (_a || _b) (_a && _b) -- one is enough for it, where both are needed
  ]

-- plan: comparing two values
-- about: A comparison says which of two values comes first, or whether one has reached the other.
-- needs: the two values on the intended sides
-- gives: one answer
comparisons =
  [ slip (_a < _b) (_a > _b) -- it faces the wrong way
  , slip (_a <= _b) (_a >= _b) -- it faces the wrong way
  , slip (_a == _b) (_a >= _b) -- it asks for an exact hit, and misses what goes past
  , slip (_a == _b) (_a <= _b) -- it asks for an exact hit, and misses what falls short
  ]

-- plan: taking one thing from another
-- about: What is taken away stands second.
-- needs: the whole and the part in that order
-- gives: what is left
differences =
  [ slip (_a - _b) (_b - _a) -- the two are the wrong way round
  , slip (Set.difference _a _b) (Set.difference _b _a) -- the two are the wrong way round
  , slip (Map.difference _a _b) (Map.difference _b _a) -- the two are the wrong way round
  ]

-- plan: putting a list together
-- about: Pieces are joined in reading order, and one that was built from its far end is turned round first.
-- needs: pieces that all run the same way
-- gives: one list in order
joins =
  [ slip (_a ++ _b) (_b ++ _a) -- the two pieces are in the wrong order
  , slip (_a ++ _b) (reverse _a ++ _b) -- the first piece is still backwards
  , slip (reverse _xs) _xs -- it turns round a list that is in order already
  , slip (init _xs) (tail _xs) -- it trims the wrong end
  , slip (transpose (reverse _xs)) (reverse (transpose _xs)) -- it turns the grid the wrong way
  , slip (reverse (transpose _xs)) (transpose (reverse _xs)) -- it turns the grid the wrong way
  , slip (toUpper _x : _xs) (toUpper _x : map toLower _xs) -- the letters after the first keep whatever case they had
  ]
