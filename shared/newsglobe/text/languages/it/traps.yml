# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaide, Alessandria, America, Anguilla, Austin, Barça, Bergen, Brindisi, Bruxelles,
  Cambridge, Campidoglio, Chiasso, Colombo, Colonia, Colorado, Córdoba, Corea, coreano, Cortina, Cuneo,
  Dominica, Douglas, Emilia, George Town, Georgetown, Georgia, Ginevra, giordano, Hamilton, Hollywood,
  Indiana, Jamestown, Java, Jersey, Kashmir, Kingston, L'Aia, L'Aquila, Latina, Lega, Lima, Lodi,
  Macedonia, Malé, Mali, Malta, Marche, Marigot, Mendoza, Messina, Misurata, Monaco, Montana, Montserrat,
  Moroni, NASA, Nassau, Orlando, Oxford, Phoenix, Potenza, Praia, Prato, Riga, Riunione, romano, Rosario,
  Roseau, Saint-Denis, Saint George's, Saint John's, Saint-Pierre, Salvador, San José, San Juan,
  San Paolo, Sant’Elena, Santiago, Sofia, Strasburgo, Sucre, The Valley, Ticino, Tigrè, Victoria,
  Virginia, Yaren]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [accordi di Oslo, Accordo di Parigi, bagno turco, chiave inglese, Convenzione di Ginevra,
  fico d'India, fila indiana, football americano, giordana, Golfo del Messico, Golfo di Aden,
  Golfo di Guinea, in francese, in inglese, in italiano, in serbo, in spagnolo, in tedesco, Indiana Jones,
  insalata russa, Inter Miami, Lega Araba, lingua inglese, lingua italiana, Mar Cinese, Mar del Giappone,
  montagne russe, New York Times, Nuova Guinea, Oceano Indiano, Paris Hilton, pastore tedesco,
  porcellino d'India, Protocollo di Kyoto, regolamento di Dublino, roulette russa, scatole cinesi,
  sindrome di Stoccolma, usa e getta, Wall Street Journal, Washington Post, zuppa inglese]

# Continents, world regions and the world: news placed there has no one country.
world: [Africa, africano, America centrale, America del Sud, America Latina, Artico, Asia, asiatico,
  Balcani, Caraibi, Europa, europeo, eurozona, globale, latinoamericano, Medio Oriente, mediorientale,
  Mediterraneo, mondiale, mondo, Nord America, Nordafrica, Nordamerica, Occidente, Oceania, pianeta,
  Sahel, Sud America, Sudamerica, sudamericano, UE, Ue, Unione europea, Vecchio Continente]

# Words which show that a leader's name is the common word.
other_senses:
  Meloni: [anguria, angurie, cocomeri, frutta, ortofrutta, prosciutto, zucchine]
