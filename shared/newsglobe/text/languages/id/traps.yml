# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaide, Amerika, Asmara, Austin, Baku, Bergen, Brussel, Brussels, Cambridge, Colombo,
  Córdoba, Den Haag, Douglas, DPR, George Town, Georgetown, Georgia, Hamilton, Hollywood, Jamestown,
  Jenewa, Jersey, Kabul, Kashmir, Kingston, Korea, Kudus, Lima, Maine, Malang, Malé, Marigot, Medan,
  Mendoza, Moroni, NASA, Nassau, Orlando, Oxford, Padang, Palu, Pati, Phoenix, Praia, Rabat, Rosario,
  Roseau, Saint-Denis, Saint George's, Saint John's, Saint-Pierre, San José, San Juan, Santiago, Serang,
  Sofia, Solo, Sorong, Strasbourg, Sucre, Sulut, The Valley, Victoria, Yaren]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [AS Monaco, AS Roma, asam Jawa, bahan baku, bahasa Indonesia, bahasa Inggris, bahasa Jepang,
  bahasa Jerman, bahasa Korea, bahasa Prancis, bahasa Spanyol, baku tembak, BBC Indonesia, bika Ambon,
  campak Jerman, CNBC Indonesia, CNN Indonesia, gula Jawa, ijab kabul, Indiana Jones, Jawa Pos,
  Konvensi Jenewa, kunci Inggris, Laut China Selatan, Laut China Timur, Laut Cina Selatan,
  Laut Cina Timur, Laut Jepang, Media Indonesia, nasi Padang, New York Times, Paris Hilton,
  Perjanjian Paris, petai Cina, Protokol Kyoto, Roh Kudus, Teluk Aden, Teluk Meksiko, Teluk Oman,
  Teluk Thailand, terong Belanda, Wall Street Journal, Washington Post]

# Continents, world regions and the world: news placed there has no one country.
world: [Afrika, Amerika Latin, Amerika Selatan, Amerika Tengah, Amerika Utara, Arktik, ASEAN, Asia,
  Asia Pasifik, Asia Tenggara, Balkan, dunia, Eropa, global, Indo-Pasifik, Karibia, Mediterania, Oseania,
  Timur Tengah, Uni Eropa, Zona Euro]
