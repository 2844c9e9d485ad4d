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
  offices: [president, prime, pm, minister, government, officials, official, authorities, police, court,
    parliament, army, military, forces, troops, leader, foreign, defence, defense, finance, central,
    secretary, lawmakers, senate, opposition, election, supreme, high, judge, prosecutors, state, navy,
    economy, inflation, interest, bank]
  currencies: [dollar, dollars, dlr, dlrs]
genres:
  incident: [police, officer, officers, cop, cops, detective, detectives, arrested, arrest, arrests, charged,
    charges, jailed, sentenced, sentencing, convicted, guilty, pleads, pleaded, trial, court, judge, jury,
    prosecutor, prosecutors, inquest, inquiry, coroner, tribunal, lawsuit, sues, sued, accused, alleged,
    allegedly, suspect, suspects, victim, victims, murder, murdered, killed, killing, killer, shooting, shot,
    gunman, stabbed, stabbing, assault, rape, raped, abuse, fraud, theft, stolen, prison, jail, bail, custody,
    crash, collision, blaze, firefighters, rescued, missing, injured, evacuated, authorities, investigation,
    investigating, investigators, probe, hospital, flooding, storm, protest, protesters, residents, locals,
    neighbours, neighbors, fined, lawyer, lawyers, attorney, indicted, indictment]
  politics: [government, minister, ministers, ministry, parliament, mp, mps, senator, senators, lawmakers,
    legislation, bill, law, laws, ban, council, councils, councillor, mayor, governor, president, pm, premier,
    chancellor, secretary, cabinet, administration, admin, opposition, coalition, election, elections, voters,
    vote, campaign, candidate, poll, referendum, budget, tax, taxes, taxpayers, welfare, pension, reform,
    reforms, policy, scheme, funding, regulator, watchdog, commissioner, committee, officials, federal, state,
    national, union, unions, strike, strikes, campaigners, asylum, immigration, schools, teachers, housing,
    rent, resign, resigns, army, military, royal, coronation, conservative, conservatives, liberal, liberals]
  business: [shares, stocks, stock, investors, profit, profits, earnings, revenue, sales, quarter, company,
    firm, bank, banks, lender, retailer, takeover, merger, bankruptcy, layoffs, jobs, ceo, boss, executive,
    billion, million, inflation, rates, economy, customers, staff, workers]
  advice: [how, why, tips, ways, guide, best, should, advice, easy, simple, perfect, favourite, favorite,
    recipe, recipes, cook, cooking, bake, dinner, salad, sauce, chocolate, cake, cocktail, wine, diet,
    exercise, fitness, sleep, skin, beauty, wear, fashion, style, gifts, garden, plants, relationship, dating,
    parenting, therapist, wellness, feel, love, quiz, crossword, puzzle, ranked, readers, podcast, you, your,
    yourself, you're]
  personal: [i, i'm, i've, my, me, myself, we, our]
  arts: [review, reviews, album, albums, song, songs, music, band, singer, musician, rapper, pop, film, films,
    movie, movies, drama, comedy, thriller, horror, documentary, series, episode, recap, sequel, actor,
    actress, director, starring, stars, novel, novels, novelist, book, books, author, writer, memoir, fiction,
    poem, poetry, story, tale, debut, game, games, gaming]
  science: [study, studies, scientists, scientist, researchers, research, species, humans, human, brain,
    cells, disease, genetic, dna, evolution, planet, earth, space, moon, asteroid, galaxy, telescope,
    astronomers, universe, ocean, oceans, climate, warming, emissions, ai, artificial, chatbot, robot, robots,
    technology, tech, app, apps, software, users, smartphone, online, internet]
  international: [world, international, un, nations, countries, imf, opec, nato, g7, g20, bloc, continent,
    globally, oil, gold, bitcoin, crypto]
calendar: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January, February, March, April,
  May, June, July, August, September, October, November, December, Mondays, Tuesdays, Wednesdays, Thursdays,
  Fridays, Saturdays, Sundays, Jan, Feb, Aug, Sept, Oct, Nov, Dec]
titles: [President, Vice, Prime, Minister, Premier, Chancellor, Secretary, Foreign, Defence, Defense, Finance,
  Deputy, Former, Chief, Leader, Speaker, Governor, Gov, Senator, Sen, Rep, Mayor, Judge, Attorney, General,
  Gen, Lt, Col, Sgt, Capt, Maj, Mr, Mrs, Ms, Dr, Prof, Sir, PM, CEO]
