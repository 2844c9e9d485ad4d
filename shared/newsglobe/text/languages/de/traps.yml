# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaide, Amerika, Austin, Bergen, Brüssel, Bundesrat, Bundesregierung, Cambridge, Colombo,
  Córdoba, Den Haag, Dominica, Douglas, englisch, Erlangen, Essen, Gao, George Town, Georgetown, Gießen,
  Grünen, Hagen, Halle, Hamilton, Harz, Hollywood, Jamestown, Java, Jersey, Kanzleramt, Kaschmir,
  Kingston, Korea, koreanisch, Malé, Marigot, Mekka, Mendoza, Moroni, Nasa, Nassau, Nationalrat, Orlando,
  Oxford, Phoenix, Porto, Praia, Réunion, Rio, Rosario, Roseau, Rügen, Saint-Denis, Saint George's,
  Saint John's, Saint-Pierre, salomonisch, San José, San Juan, Santiago, Siegen, Sofia, St. Martin,
  Straßburg, Sucre, The Valley, Verdi, Victoria, Wels, Yaren]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [auf Deutsch, auf Englisch, auf Französisch, auf Spanisch, Bergens, Brunner,
  Deutsche Presse-Agentur, Deutsche Welle, Dublin-Abkommen, Dublin-Verfahren, englische Woche, Essens,
  Feder, Federn, Frankfurter Allgemeine, Frankfurter Rundschau, Genfer Flüchtlingskonvention,
  Genfer Konvention, Golf von Aden, Golf von Guinea, Golf von Mexiko, Golf von Oman, Haller, Halles,
  Hammer, Hammern, Hammers, Hamms, Indiana Jones, Indischer Ozean, Jamaika-Bündnis, Jamaika-Koalition,
  Japanisches Meer, Kenia-Koalition, Kyoto-Protokoll, Long Island, Love Island, Maler, Malerin,
  Malerinnen, Malern, Males, Minsker Abkommen, Neue Zürcher Zeitung, Neuguinea, New York Times,
  Ostchinesisches Meer, Paris Hilton, Pariser Abkommen, Pariser Klimaabkommen, Pariser Klimaziele, Portos,
  Rallye Dakar, Römer, Römerin, Römern, Rügens, russisches Roulette, schwedische Gardinen,
  Schweizer Taschenmesser, Siegens, Spanische Grippe, Staten Island, Stockholm-Syndrom,
  Südchinesisches Meer, Süddeutsche Zeitung, Tom Holland, Wall Street Journal, Washington Post,
  Wiener Schnitzel, Wiener Würstchen]

# Continents, world regions and the world: news placed there has no one country.
world: [Afrika, afrikanisch, Arktis, asiatisch, Asien, Balkan, Baltikum, EU, Europa, Europäer, europäisch,
  Europäische Union, Euroraum, Eurozone, global, Karibik, Lateinamerika, lateinamerikanisch,
  Mittelamerika, Mittelmeer, Mittlerer Osten, Naher Osten, Nahost, Nordamerika, nordamerikanisch,
  Ozeanien, Sahel, Sahelzone, Skandinavien, Südamerika, südamerikanisch, Südostasien, Welt, weltweit,
  Zentralasien]
