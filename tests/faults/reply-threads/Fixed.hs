module ReplyThreads where

data Post = Post { author :: String, votes :: Int, replies :: [Post] }

everything :: Post -> [Post]
everything p = p : concatMap everything (replies p)

karma :: String -> Post -> Int
karma who = sum . map votes . filter ((== who) . author) . everything

prune :: Int -> Post -> Post
prune limit p = p { replies = map (prune limit) kept }
  where kept = filter ((>= limit) . votes) (replies p)

visible :: Int -> Post -> [String]
visible limit = map author . everything . prune limit

sample :: Post
sample = Post "a" 5 [Post "b" 3 [Post "a" 1 [], Post "c" 4 [Post "e" 2 []]], Post "d" 0 []]
