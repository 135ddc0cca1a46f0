module CanalLocks where

data Lock = Lock { rise :: Int, full :: Bool }

data Way = Up | Down

fillTime, emptyTime :: Lock -> Int
fillTime l = 2 * rise l
emptyTime l = rise l + 1

prepare :: Way -> Lock -> Int
prepare Up l = if full l then emptyTime l else 0
prepare Down l = if full l then 0 else emptyTime l

passage :: Way -> Lock -> Int
passage Up = fillTime
passage Down = emptyTime

journey :: Way -> [Lock] -> Int
journey way = sum . map (\l -> 4 + prepare way l + passage way l)
