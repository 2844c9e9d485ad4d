name: Vietnamese
capitals: names
leaders: latin
accents_count: true
cues:
  locative: [ở, tại]
  before_place: [miền, phía, bắc, nam, đông, tây, trung, tỉnh, bang, thành, phố, thủ, đô, vùng, đảo, nước,
    khắp]
  joiners: [và, hoặc, vs]
  partner: [với, giữa, chống]
  travellers: [sứ, quán, khách, kiều, gốc, tịch, lính]
  before_town: [từ, đến, tới, tỉnh, phố, huyện]
  beside_person: [ông, bà, nói]
