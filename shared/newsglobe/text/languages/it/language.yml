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
genres:
  incident: [polizia, poliziotti, carabinieri, agenti, arrestato, arrestati, arresto, fermato, indagato,
    indagati, accusato, condannato, condanna, processo, tribunale, giudice, procura, denuncia, sospettato,
    vittima, vittime, omicidio, ucciso, uccisa, morti, sparatoria, accoltellato, aggressione, stupro,
    violenza, truffa, furto, rapina, carcere, incidente, scontro, incendio, soccorsi, scomparso, scomparsa,
    ferito, feriti, evacuati, autorità, indagine, indagini, inchiesta, ospedale, alluvione, maltempo,
    protesta, proteste, manifestanti, residenti, multa, avvocato]
  politics: [governo, ministro, ministra, ministero, parlamento, deputati, senato, senatore, legge, decreto,
    divieto, consiglio, sindaco, sindaca, governatore, presidente, premier, opposizione, maggioranza,
    coalizione, partito, elezioni, elettori, voto, campagna, candidato, sondaggio, referendum, bilancio,
    manovra, tasse, pensioni, riforma, politica, commissione, regione, sindacati, sciopero, asilo,
    immigrazione, scuole, insegnanti, affitti, dimissioni, esercito]
  business: [azioni, borsa, investitori, utile, utili, ricavi, vendite, trimestre, azienda, aziende, società,
    banca, banche, acquisizione, fusione, fallimento, licenziamenti, miliardi, milioni, inflazione, tassi,
    economia, clienti, lavoratori]
  advice: [perché, consigli, trucchi, guida, migliori, facile, semplice, perfetto, ricetta, ricette, cucina,
    cucinare, cena, insalata, salsa, cioccolato, torta, cocktail, vino, dieta, esercizi, sonno, pelle,
    bellezza, moda, stile, regali, giardino, piante, coppia, psicologo, amore, quiz, oroscopo, podcast, tuo,
    tua, tuoi]
  personal: [io, mio, mia, miei, mi, noi, nostro, nostra]
  arts: [recensione, album, disco, canzone, canzoni, musica, band, cantante, musicista, rapper, pop, film,
    cinema, dramma, commedia, thriller, horror, documentario, episodio, attore, attrice, regista, romanzo,
    romanzi, libro, libri, autore, autrice, scrittore, scrittrice, poesia, videogioco]
  science: [studio, studi, scienziati, ricercatori, ricerca, specie, cervello, cellule, malattia, genetica,
    dna, evoluzione, pianeta, terra, spazio, luna, asteroide, galassia, telescopio, astronomi, universo,
    oceano, clima, riscaldamento, emissioni, artificiale, chatbot, robot, tecnologia, app, software, utenti,
    smartphone, internet]
  international: [mondo, internazionale, onu, nazioni, paesi, fmi, opec, g7, g20, continente, petrolio,
    bitcoin]
calendar: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, gennaio, febbraio, marzo,
  aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
