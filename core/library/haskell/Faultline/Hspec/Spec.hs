-- | The monad that collects an hspec suite, in source order.
module Faultline.Hspec.Spec where

import Control.Monad (ap, liftM)
import Faultline.Tests.Item

-- | Threads the items so far, newest first.
newtype SpecM a r = SpecM ([Item a] -> IO (r, [Item a]))

type SpecWith a = SpecM a ()

type Spec = SpecWith ()

instance Functor (SpecM a) where
  fmap = liftM

instance Applicative (SpecM a) where
  pure x = SpecM (\items -> pure (x, items))
  (<*>) = ap
  first *> second = first >>= \_ -> second

instance Monad (SpecM a) where
  SpecM first >>= continue = SpecM $ \items -> do
    (x, more) <- first items
    case continue x of SpecM second -> second more

runIO :: IO r -> SpecM a r
runIO action = SpecM (\items -> fmap (\x -> (x, items)) action)

collect :: SpecWith a -> IO [Item a]
collect (SpecM run) = fmap (reverse . snd) (run [])

declare :: [Item a] -> SpecWith a
declare new = SpecM (\items -> pure ((), reverse new ++ items))

mapItems :: (Item a -> Item b) -> SpecWith a -> SpecWith b
mapItems f spec = runIO (collect spec) >>= declare . map f
