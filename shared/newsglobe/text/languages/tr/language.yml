name: Turkish
capitals: names
leaders: latin
endings:
  # The inhabitants of a place. Case endings follow an apostrophe, where the word splitter cuts them off.
  '': [lı, lu, lılar, lular, liler, lüler]
demonym_endings:
  '': [lar, ler, ların, lerin, lara, lere, ları, leri, lardan, lerden, larla, lerle]
cues:
  locative_after: [da, de, ta, te, nda, nde, daki, deki, taki, teki, ndaki, ndeki, kentinde, ilinde,
    ilçesinde, eyaletinde, bölgesinde, açıklarında]
  joiners: [ve, veya, ile]
  travellers: [büyükelçi, büyükelçisi, büyükelçiliği, konsolosluğu, başkonsolosluğu, turist, turistler,
    vatandaş, vatandaşı, vatandaşları, göçmen, göçmenler, mülteci, mülteciler, sığınmacı, sığınmacılar,
    uyruklu, asıllı, kökenli, diplomat, askerleri]
  after_town: ["'dan", "'den", "'tan", "'ten", "'ya", "'ye", belediyesi, valiliği, ilçesi, kenti]
  beside_person: [dedi, bey, hanım, sayın]
calendar: [Pazartesi, Salı, Çarşamba, Perşembe, Cuma, Cumartesi, Pazar, Ocak, Şubat, Mart, Nisan, Mayıs,
  Haziran, Temmuz, Ağustos, Eylül, Ekim, Kasım, Aralık]
