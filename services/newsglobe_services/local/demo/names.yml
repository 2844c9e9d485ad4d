# An invented name is an onset, a middle and an ending in the country's style, so that it is nobody's.
onsets: [Br, Fl, V, Z, T, Dr, H, P, K, F, J, W, N, Gr, S, Th, M, D, C, Bl, L, R, Sk, Tr]
middles: [indal, illor, antor, elmar, orvand, essal, umel, alvin, ellur, estrin, ombrel, ennor, olvan, endrel,
  imbor, ulvar, ivel, orvel, ovrin, ilvand, azmor, invel, ostrel, elmor, indor, arvel, alvor, errid, obrel]
styles:
  african:
    given: [Amara, Kofi, Zuri, Tendai, Nia, Sefu, Ayo, Imani]
    endings: [ambo, ola, ende, uku, isi]
  arabic:
    given: [Layla, Samir, Nadia, Tarek, Salma, Karim]
    endings: [awi, ani, oun, idi]
  english:
    given: [Nora, Felix, Hazel, Owen, Tessa, Miles, Iris, Caleb, June, Arthur]
    endings: [wick, by, combe, stead, hurst, ington, shaw, field]
  french:
    given: [Margaux, Lucien, Odile, Bastien, Colette, Remi]
    endings: [eau, ier, ac, ette, ot]
  german:
    given: [Greta, Jonas, Lotte, Anton, Frieda, Emil]
    endings: [mann, bach, inger, hof, ink]
  greek:
    given: [Eleni, Nikos, Daphne, Stavros]
    endings: [akis, idis, atos]
  iberian:
    given: [Ines, Mateo, Lucia, Tomas, Paloma, Rafael, Marta]
    endings: [ez, ado, eira, illo, ares]
  indian:
    given: [Asha, Rohan, Meera, Kiran, Tara, Nikhil]
    endings: [kar, wala, ani, ekar, pal]
  italian:
    given: [Giulia, Enzo, Chiara, Dario, Livia, Paolo]
    endings: [ini, etti, ucci, one]
  japanese:
    given: [Aiko, Haru, Emi, Kenji, Yuna, Sora]
    endings: [awa, amoto, ishi, ada]
  nordic:
    given: [Sigrid, Nils, Freya, Anders, Liv, Eskil]
    endings: [sen, qvist, dal, vik]
  plain:
    given: [Mina, Lin, Dara, Ari, Lena, Kai, Suri, Ren]
    endings: [an, u, ai, ara, en, o]
  slavic:
    given: [Olena, Marek, Irina, Pavel, Daria, Anton]
    endings: [enko, ich, ak, uk]
