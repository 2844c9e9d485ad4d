# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaide, Amerika, Austin, Bergen, Brussel, Cambridge, CBS, Chili, Colombo, Córdoba, De Lijn,
  Deurne, Dominica, Douglas, Engels, Florence, Frans, Geel, Genève, George Town, Georgetown, Hamilton,
  Hollywood, Hoorn, Jamestown, Java, Jersey, Kasjmir, Kingston, Korea, Koreaans, Leiden, Lier, Limburg,
  Luik, Malé, Marigot, Mekka, Mendoza, Moroni, NASA, Nassau, Noor, Norfolk, Orlando, Oxford, Phoenix,
  Pool, Porto, Praia, Rosario, Roseau, Saint-Denis, Saint George's, Saint John's, Saint-Pierre, San José,
  San Juan, Santiago, Schotten, Sofia, Straatsburg, Sucre, The Valley, Tienen, Victoria, Yaren]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [Akkoord van Parijs, chili con carne, Dakar Rally, Duitse herder, Engelse drop, Franse slag,
  Gazet van Antwerpen, Golf van Aden, Golf van Guinee, Golf van Mexico, Golf van Oman, Ierse Zee,
  in het Duits, in het Engels, in het Frans, in het Nederlands, in het Spaans, Indiana Jones, Japanse Zee,
  Klimaatakkoord van Parijs, Leidens, Mexicaanse griep, Nederlands Dagblad, New York Times, Nieuw-Guinea,
  Oost-Chinese Zee, Paris Hilton, Russische roulette, Spaanse griep, Tom Holland, Verdrag van Genève,
  Verdrag van Maastricht, Wall Street Journal, Washington Post, Wenens, Zuid-Chinese Zee, Zwitsers zakmes]

# Continents, world regions and the world: news placed there has no one country.
world: [Afrika, Afrikaans, Aziatisch, Azië, Balkan, Caraïben, EU, Europa, Europeaan, Europees,
  Europese Unie, eurozone, Latijns-Amerika, Latijns-Amerikaans, Middellandse Zee, Midden-Amerika,
  Midden-Oosten, mondiaal, Noord-Amerika, Noord-Amerikaans, Noordpool, Oceanië, Sahel, Scandinavië,
  wereld, wereldwijd, Zuid-Amerika, Zuid-Amerikaans]
