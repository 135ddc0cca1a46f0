-- | Running parsers, and the parsers that all others are made from.
module Text.Parsec.Prim (ParsecT, Stream (..), State (..), module Text.Parsec.Prim) where

import qualified Control.Applicative as Applicative
import Control.Monad (void)
import Data.Functor.Identity
import Faultline.Parsec.Parser
import Text.Parsec.Error
import Text.Parsec.Pos

infix 0 <?>
infixr 1 <|>

type Parsec s u = ParsecT s u Identity

-- * Running

runParserT :: Stream s m t => ParsecT s u m a -> u -> SourceName -> s -> m (Either ParseError a)
runParserT parser user name input = step parser (State input (initialPos name) user) $ \reply -> pure $ case reply of
  Ok _ x _ _ -> Right x
  Failed _ problem -> Left problem

runParser :: Stream s Identity t => Parsec s u a -> u -> SourceName -> s -> Either ParseError a
runParser parser user name = runIdentity . runParserT parser user name

parse :: Stream s Identity t => Parsec s () a -> SourceName -> s -> Either ParseError a
parse parser = runParser parser ()

parseTest :: (Stream s Identity t, Show a) => Parsec s () a -> s -> IO ()
parseTest parser = either (\problem -> putStrLn ("parse error at " ++ show problem)) print . parse parser ""

-- * Choice and errors

(<|>) :: ParsecT s u m a -> ParsecT s u m a -> ParsecT s u m a
(<|>) = (Applicative.<|>)

parserZero :: ParsecT s u m a
parserZero = Applicative.empty

parserFail, unexpected :: String -> ParsecT s u m a
parserFail = fail
unexpected found = refuse [UnExpect found]

try, lookAhead :: ParsecT s u m a -> ParsecT s u m a
try = mapReply $ \reply -> case reply of
  Failed _ problem -> Failed False problem
  _ -> reply
lookAhead parser = getParserState >>= \start -> flip mapReply parser $ \reply -> case reply of
  Ok _ x _ _ -> unmoved x start
  _ -> reply

(<?>), label :: ParsecT s u m a -> String -> ParsecT s u m a
parser <?> name = labels parser [name]
label = (<?>)

labels :: ParsecT s u m a -> [String] -> ParsecT s u m a
labels parser names = flip mapReply parser $ \reply -> case reply of
  Ok False x state hint | not (errorIsUnknown hint) -> Ok False x state (rename hint)
  Failed False problem -> Failed False (rename problem)
  _ -> reply
  where
    rename (ParseError place messages) = ParseError place (map Expect names ++ filter (not . expectation) messages)
    expectation (Expect _) = True
    expectation _ = False

-- * Tokens

tokenPrim :: Stream s m t => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> (t -> Maybe a) -> ParsecT s u m a
tokenPrim display advance accept =
  ParsecT (\(State input place user) continue -> uncons input >>= \next -> continue $ case next of
    Nothing -> Failed False (newErrorMessage (SysUnExpect "") place)
    Just (t, rest) -> case accept t of
      Nothing -> Failed False (newErrorMessage (SysUnExpect (display t)) place)
      Just x -> let moved = advance place t rest in Ok True x (State rest moved user) (newErrorUnknown moved))

token :: Stream s Identity t => (t -> String) -> (t -> SourcePos) -> (t -> Maybe a) -> Parsec s u a
token display placeOf = tokenPrim display (\_ t rest -> placeOf (maybe t fst (runIdentity (uncons rest))))

-- | A mismatch is reported where the tokens start.
tokens :: (Stream s m t, Eq t) => ([t] -> String) -> (SourcePos -> [t] -> SourcePos) -> [t] -> ParsecT s u m [t]
tokens display advance wanted = ParsecT (\(State input place user) continue ->
  let match consumed [] rest =
        let moved = advance place wanted
         in continue (Ok consumed wanted (State rest moved user) (newErrorUnknown moved))
      match consumed (t : more) rest = uncons rest >>= \next -> case next of
        Just (found, later) | found == t -> match True more later
        _ ->
          let seen = maybe "" (display . pure . fst) next
           in continue (Failed consumed (ParseError place [Expect (display wanted), SysUnExpect seen]))
   in match False wanted input)

-- * Repetition

many :: ParsecT s u m a -> ParsecT s u m [a]
many parser = ParsecT (\start continue ->
  let gather consumed found state = step parser state $ \reply -> case reply of
        Ok True x next _ -> gather True (x : found) next
        Ok False _ _ _ ->
          error "Text.ParserCombinators.Parsec.Prim.many: \
            \combinator 'many' is applied to a parser that accepts an empty string."
        Failed False hint -> continue (Ok consumed (reverse found) state hint)
        Failed True problem -> continue (Failed True problem)
   in gather False [] start)

skipMany :: ParsecT s u m a -> ParsecT s u m ()
skipMany = void . many

-- * The parser's state

updateParserState :: (State s u -> State s u) -> ParsecT s u m (State s u)
updateParserState f = ParsecT (\state continue -> let new = f state in continue (unmoved new new))

getParserState :: ParsecT s u m (State s u)
getParserState = updateParserState id

setParserState :: State s u -> ParsecT s u m (State s u)
setParserState = updateParserState . const

getPosition :: ParsecT s u m SourcePos
getPosition = statePos <$> getParserState

setPosition :: SourcePos -> ParsecT s u m ()
setPosition place = void (updateParserState (\state -> state {statePos = place}))

getInput :: ParsecT s u m s
getInput = stateInput <$> getParserState

setInput :: s -> ParsecT s u m ()
setInput input = void (updateParserState (\state -> state {stateInput = input}))

getState :: ParsecT s u m u
getState = stateUser <$> getParserState

putState, setState :: u -> ParsecT s u m ()
putState = modifyState . const
setState = putState

modifyState, updateState :: (u -> u) -> ParsecT s u m ()
modifyState f = void (updateParserState (\state -> state {stateUser = f (stateUser state)}))
updateState = modifyState
