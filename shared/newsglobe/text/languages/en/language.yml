name: English
capitals: names
cues:
  locative: [in, at, near, across, 'off', outside, inside, throughout]
  before_place: [the, north, south, east, west, northern, southern, eastern, western, central, occupied,
    rural, remote, northeast, northwest, southeast, southwest, northeastern, northwestern, southeastern,
    southwestern]
  joiners: [and, or, v, vs, versus]
  partner: [with, between]
  travellers: [embassy, consulate, ambassador, envoy, diplomat, diplomats, citizen, citizens, national,
    nationals, tourist, tourists, backpacker, man, men, woman, women, teen, teenager, couple, family, student,
    journalist, actor, actress, singer, star, model, author, writer, director, artist, born]
calendar: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January, February, March, April,
  May, June, July, August, September, October, November, December]
