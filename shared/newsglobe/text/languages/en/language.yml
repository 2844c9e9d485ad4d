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
  strikes: [hit, hits, strike, strikes, struck, rock, rocks, rocked, shake, shakes, shook, batter, batters,
    battered, pound, pounds, pounded, bomb, bombs, bombed, shell, shells, shelled, flood, floods, flooded,
    engulf, engulfs, blanket, blankets, visit, visits, visited, visiting, reach, reaches, flee, flees, fled,
    through, above]
  before_town: [of, from, to, into, around, toward, towards, downtown, suburban]
  after_town: [police, area, based, mayor, council, city, town, village, suburb, resident, residents, man,
    woman, men, teen, couple, family, native, neighborhood, neighbourhood, home, school, hospital, airport,
    court, mosque, church, shooting, fire, crash, attack, region, district, province]
  beside_person: [said, says, say, told, tells, wrote, added, asked, who, whose, has, had, mr, mrs, ms, dr,
    sir, by]
  origin: [from]
  target: [against, "on", over, toward, towards]
  background: [as, amid, ahead, despite, while, before]
  past: [after, following, since]
calendar: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January, February, March, April,
  May, June, July, August, September, October, November, December, Mondays, Tuesdays, Wednesdays, Thursdays,
  Fridays, Saturdays, Sundays, Jan, Feb, Aug, Sept, Oct, Nov, Dec]
titles: [President, Vice, Prime, Minister, Premier, Chancellor, Secretary, Foreign, Defence, Defense, Finance,
  Deputy, Former, Chief, Leader, Speaker, Governor, Gov, Senator, Sen, Rep, Mayor, Judge, Attorney, General,
  Gen, Lt, Col, Sgt, Capt, Maj, Mr, Mrs, Ms, Dr, Prof, Sir, PM, CEO]
