-- | Transactional variables.
module Control.Concurrent.STM.TVar
  (TVar, newTVar, newTVarIO, readTVar, readTVarIO, writeTVar, modifyTVar, modifyTVar', stateTVar, swapTVar) where

import Faultline.Base.Transaction

modifyTVar, modifyTVar' :: TVar a -> (a -> a) -> STM ()
modifyTVar variable f = readTVar variable >>= \x -> writeTVar variable (f x)
modifyTVar' variable f = readTVar variable >>= \x -> writeTVar variable $! f x

stateTVar :: TVar s -> (s -> (a, s)) -> STM a
stateTVar variable f = fmap f (readTVar variable) >>= \outcome -> fst outcome <$ writeTVar variable (snd outcome)

swapTVar :: TVar a -> a -> STM a
swapTVar variable new = readTVar variable <* writeTVar variable new
