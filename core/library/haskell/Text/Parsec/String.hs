-- | Parsers of strings.
module Text.Parsec.String where

import Text.Parsec.Error
import Text.Parsec.Prim

type Parser = Parsec String ()

type GenParser t u = Parsec [t] u

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile parser path = parse parser path <$> readFile path
