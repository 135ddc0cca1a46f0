-- | Direct conversions between the primitive numbers.
module GHC.Float (Float, Double, float2Double, double2Float, int2Double, int2Float, double2Int, float2Int) where

float2Double :: Float -> Double
float2Double = realToFrac

double2Float :: Double -> Float
double2Float = realToFrac

int2Double :: Int -> Double
int2Double = fromIntegral

int2Float :: Int -> Float
int2Float = fromIntegral

double2Int :: Double -> Int
double2Int = truncate

float2Int :: Float -> Int
float2Int = truncate
