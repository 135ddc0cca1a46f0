sections = [(+ 1), (subtract 1), (- 1), (-), (a + b *), (`div` 2), (2 `M.mod`), (: []), (M.! k), (! i), (. f . g)]
negation = - a * b == -1 - f -1
tuples = ((), (,), (,,) 1, (, 1), (1, , 2), [])
ranges = ([1 ..], [1, 3 ..], [1..9], [a, b .. c], [False ..])
names = (Data.Map.empty, f.g, A.B.C, (Prelude..), x', _hole, _, größe, as, forall, (∘))
records = f r { a = 1 } { b } T { M.c = 2 } U {}
annotated = \x -> x + 1 :: Int
types = read @Int @_ "1" `seq` xs !! 0
numbers = [0x_fF, 0o17, 0b101, 1_000, 1.50, 2e3, 1.5E-2, 0x1.8p1, 0x1p-2, 123456789012345678901234567890]
characters = ['a', '\'', '"', '\n', '\^A', '\DEL', '\xD800', 'é', '\1114111']
strings = ["\SOH\SO\&H", "\49\&0\o7", "a\
           \b", "'\"\\"]
