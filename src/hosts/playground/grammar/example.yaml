slot:
  steps: how many steps to take
  side: the side to turn to
  times: how many times to do it
hint:
  concept:
    speed:
      what: Sets the pace of this one move.
      example: move 3 slowly
      concept: Without it, the robot walks.
  cmd:
    move:
      what: Goes straight ahead.
      example: move 3
      concept: One step is one square of the floor.
    turn:
      what: Makes a quarter turn on the spot.
      example: turn left
      concept: Four turns to one side make a full circle.
    repeat:
      what: Does the commands in braces again and again.
      example: repeat 2 { turn left }
      concept: A `repeat` may hold another.
