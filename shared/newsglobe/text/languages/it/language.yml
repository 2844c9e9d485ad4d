name: Italian
capitals: names
leaders: latin
demonym_endings:
  o: [a, i, e]
  co: [ca, ci, chi, che]
  io: [ia, i, ie]
  e: [i]
  a: [i, e]
  ga: [ghe]
cues:
  locative: [a, ad, in, nel, nello, nella, nei, negli, nelle, nell, al, allo, alla, ai, agli, alle, sul,
    sulla]
  before_place: [il, lo, la, i, gli, le, di, del, dello, della, dei, degli, delle, nord, sud, est, ovest,
    centro, cuore, largo, provincia, tutta, tutto]
  joiners: [e, ed, o, né, vs]
  partner: [con, contro, tra, fra, verso]
  travellers: [ambasciata, ambasciatore, ambasciatrice, consolato, console, turista, turisti, cittadino,
    cittadina, cittadini, migrante, migranti, immigrato, immigrati, profughi, rifugiati, origine, origini,
    nazionalità, diplomatico, diplomatici, soldati, truppe]
  strikes: [colpisce, colpiscono, scuote, scuotono, bombarda, bombardano, allaga, visita]
  before_town: [di, da, verso]
  beside_person: [dice, detto, afferma, spiega, secondo, signor, signora, ha]
  origin: [da, dal, dalla]
  target: [contro]
  background: [nonostante, mentre]
  past: [dopo]
calendar: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, gennaio, febbraio, marzo,
  aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
