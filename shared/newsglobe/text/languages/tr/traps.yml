# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Açe, Adelaide, Afyon, Ağrı, Amerika, Austin, Aydın, Batman, Benin, Bergen, Bodrum, Brüksel,
  Burma, Butan, Cambridge, Çek, Cenevre, Cenin, Colombo, Córdoba, Douglas, Ermeni, Gence, George Town,
  Georgetown, Hamilton, Hollywood, Humus, Jamestown, Jersey, Kabil, Kandil, Kano, Kazak, Kazan, Keşmir,
  Kingston, Kore, Koreli, Kudüs, Lahey, Leh, Mali, Marigot, Mendoza, Moroni, Mısır, NASA, Nassau, Ordu,
  Orlando, Oxford, Phoenix, Pire, Refah, Rosario, Rum, Saint-Denis, Saint George's, Saint John's,
  Saint-Pierre, San José, San Juan, Sana, Santiago, Sina, Sincan, Strazburg, Sucre, The Valley, Tiran,
  Tokat, Türkmen, Umman, Uşak, Victoria, Yaren]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [Aden Körfezi, Ağrılı, Alman kurdu, Amerikan futbolu, Anadolu Ajansı, Antep fıstığı,
  Arnavut kaldırımı, Basra Körfezi, Brüksel lahanası, Çekler, Cenevre Sözleşmesi, Doğu Çin Denizi,
  Gine Körfezi, Güney Çin Denizi, hindistan cevizi, Hint Okyanusu, Hint-Pasifik, Hint yağı,
  İngiliz anahtarı, İspanyol gribi, İstanbul Sözleşmesi, Japon balığı, Japon Denizi, Karşı, Kazaklar,
  Kyoto Protokolü, Lozan Antlaşması, Mali Destek, Mali Müşavir, Mali Suçlar, Meksika Körfezi,
  New York Times, Paris Anlaşması, Paris İklim Anlaşması, Roma İmparatorluğu, Rus ruleti, Rus salatası,
  Sam Altman, Şam fıstığı, Türk kahvesi, Umman Denizi, Umman Körfezi, Van der, Van Dijk, Van Gogh,
  Van Persie, Wall Street Journal, Washington Post, Yeni Gine]

# Continents, world regions and the world: news placed there has no one country.
world: [AB, Afrika, Afrikalı, Arktik, Asya, Asyalı, Avro Bölgesi, Avrupa, Avrupa Birliği, Avrupalı,
  Balkanlar, Doğu Akdeniz, dünya, dünyada, dünyanın, Euro Bölgesi, Güney Amerika, Kafkasya, Karayipler,
  küresel, Kuzey Amerika, Latin Amerika, Okyanusya, Orta Amerika, Orta Asya, Orta Doğu, Ortadoğu, Sahel]
