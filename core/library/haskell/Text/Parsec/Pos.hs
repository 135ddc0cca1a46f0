-- | Places in a parser's input.
module Text.Parsec.Pos
  ( SourceName, Line, Column, SourcePos, sourceName, sourceLine, sourceColumn, newPos, initialPos
  , incSourceLine, incSourceColumn, setSourceLine, setSourceColumn, setSourceName, updatePosChar, updatePosString
  ) where

import Data.List (foldl')

type SourceName = String

type Line = Int

type Column = Int

data SourcePos = SourcePos {sourceName :: SourceName, sourceLine :: !Line, sourceColumn :: !Column}

-- | Places that are compared are in the same source.
instance Eq SourcePos where
  a == b = compare a b == EQ

instance Ord SourcePos where
  compare (SourcePos _ line column) (SourcePos _ otherLine otherColumn) =
    compare line otherLine <> compare column otherColumn

instance Show SourcePos where
  show (SourcePos name line column) =
    concat ["\"" ++ name ++ "\" " | not (null name)] ++ "(line " ++ show line ++ ", column " ++ show column ++ ")"

newPos :: SourceName -> Line -> Column -> SourcePos
newPos = SourcePos

initialPos :: SourceName -> SourcePos
initialPos name = SourcePos name 1 1

incSourceLine, incSourceColumn, setSourceLine, setSourceColumn :: SourcePos -> Int -> SourcePos
incSourceLine place n = setSourceLine place (sourceLine place + n)
incSourceColumn place n = setSourceColumn place (sourceColumn place + n)
setSourceLine place n = place {sourceLine = n}
setSourceColumn place n = place {sourceColumn = n}

setSourceName :: SourcePos -> SourceName -> SourcePos
setSourceName place name = place {sourceName = name}

updatePosChar :: SourcePos -> Char -> SourcePos
updatePosChar (SourcePos name line _) '\n' = SourcePos name (line + 1) 1
updatePosChar (SourcePos name line column) '\t' = SourcePos name line ((column + 7) `div` 8 * 8 + 1)
updatePosChar (SourcePos name line column) _ = SourcePos name line (column + 1)

updatePosString :: SourcePos -> String -> SourcePos
updatePosString = foldl' updatePosChar
