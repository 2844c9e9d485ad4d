name: Indonesian
capitals: names
leaders: latin
particles: [nya, lah]
cues:
  locative: [di]
  before_place: [utara, selatan, timur, barat, tengah, pusat, kota, kabupaten, provinsi, wilayah, kawasan,
    pulau, perairan, seluruh]
  joiners: [dan, atau, serta, vs]
  partner: [dengan, antara, terhadap, lawan, melawan, kontra]
  travellers: [kedutaan, kedubes, dubes, duta, konsulat, turis, wisatawan, wisman, warga, wn, wna,
    imigran, migran, pengungsi, pekerja, asal, keturunan, diplomat, tentara, pasukan]
  before_town: [dari, ke, kota, kabupaten]
  beside_person: [kata, ujar, menurut, mengatakan, pak, bapak, ibu]
  origin: [dari]
  target: [terhadap]
  background: [jelang]
  past: [setelah, usai]
calendar: [Senin, Selasa, Rabu, Kamis, Jumat, Sabtu, Minggu, Januari, Februari, Maret, April, Mei, Juni,
  Juli, Agustus, September, Oktober, November, Desember]
