-- plan: a walk along a list
-- about: Each step deals with the front of the list, and goes on with exactly what it has not dealt with.
-- needs: a list that gets shorter
-- gives: a result that every element has gone into
walks =
  [ slip (again _list (tail _xs)) (again _list _xs) -- it passes over an element that is still needed
  , slip (again _list _list) (again _list (tail _list)) -- it does not move on from the first element
  , slip (part (tail _xs)) (onwards (tail _xs)) -- it stops here, and the rest of the list is never looked at
  ]

-- plan: a recursion that carries something along
-- about: A parameter holds what the steps so far have found, and each step hands it on with its own share.
-- needs: a starting value
-- gives: a result that every step has gone into
carries =
  [ slip (again _sofar [_x]) (again _sofar (_x : _sofar)) -- this step starts afresh, and forgets what was gathered before
  , slip (again _sofar (_x : _sofar)) (again _sofar (_sofar ++ [_x])) -- what it gathers comes out backwards
  , slip (again _sofar (_sofar ++ [_x])) (again _sofar (_x : _sofar)) -- the newest goes at the wrong end
  , slip (again _count _count) (again _count (_count + 1)) -- this step is not counted
  , slip (again _count _count) (again _count (_count - 1)) -- this step is not counted off
  , slip (again _sofar _x) (again _sofar _sofar) -- this step replaces what it should hand on as it is
  ]

-- plan: working through a queue
-- about: Work is taken from the front, and new work waits at the back.
-- needs: work that runs out
-- gives: everything done in the order of its arrival
queues =
  [ slip (again _queue (_x : tail _queue)) (again _queue (tail _queue ++ [_x])) -- new work jumps to the front
  , slip (again _queue (_new ++ tail _queue)) (again _queue (tail _queue ++ _new)) -- new work jumps to the front
  ]

