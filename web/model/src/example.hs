-- The middle one of three numbers. One line is wrong.
mid x y z = if y < z
  then if x < y
    then y
    else if x < z
      then y
      else z
  else if x > y
    then y
    else if x > z
      then x
      else z
