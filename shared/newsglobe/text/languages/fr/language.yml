name: French
capitals: names
leaders: latin
demonym_endings:
  '': [e, s, es]
  e: [es]
  s: [se, ses]
  en: [enne, ens, ennes]
  'on': [onne, ons, onnes, one, ones]
  ec: [ecque, ecs, ecques]
  rc: [rque, rcs, rques]
  ou: [ous, oue, oues, ouse, ouses]
cues:
  locative: [à, au, aux, en, dans, depuis]
  before_place: [le, la, les, du, de, des, nord, sud, est, ouest, centre, cœur, large, près, toute, tout]
  joiners: [et, ou, ni, vs]
  partner: [avec, contre, entre, envers, face, vers]
  travellers: [ambassade, ambassadeur, ambassadrice, consulat, consul, touriste, touristes, ressortissant,
    ressortissante, ressortissants, migrant, migrants, réfugié, réfugiés, immigrés, expatriés, otage,
    otages, origine, nationalité, diplomate, diplomates, soldats, troupes]
  strikes: [frappe, frappent, frappé, secoue, secouent, secoué, bombarde, bombardent, bombardé, inonde, visite]
  before_town: [de, "d'", vers, sur, près]
  beside_person: [dit, déclare, affirme, explique, estime, selon, par, m, mme, a]
  origin: [depuis]
  target: [contre, envers]
  background: [malgré, avant, alors]
  past: [après, suite]
calendar: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, janvier, février, mars, avril, mai,
  juin, juillet, août, septembre, octobre, novembre, décembre]
titles: [Président, Ministre, Premier, M, Mme, Me]
