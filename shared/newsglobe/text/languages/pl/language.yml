name: Polish
capitals: names
leaders: latin
endings:
  '': [a, u, owi, em, ie]
  ch: [cha, chu, chowi, chem]
  d: [da, du, dowi, dem, dzie]
  ód: [odu, odowi, odem, odzie]
  g: [ga, gu, gowi, giem]
  óg: [ogu, ogowi, ogiem]
  k: [ka, ku, kowi, kiem]
  ek: [ka, ku, kowi, kiem, eku, ekiem]
  l: [la, lu, lowi, lem]
  mel: [mla, mlu, mlowi, mlem]
  ł: [łu, łowi, łem, le]
  r: [ra, ru, rowi, rem, rze]
  ger: [gru, growi, grem, grze, geru, gerze]
  t: [ta, tu, towi, tem, cie]
  szt: [sztu, sztowi, sztem, szcie]
  st: [stu, stowi, stem, ście]
  ów: [owa, owowi, owem, owie]
  aw: [awia, awiu, awiowi, awiem, awa, awie]
  om: [omia, omiu, omiem, omu, omem, omie]
  cim: [cimia, cimiu, cimiem]
  ń: [nia, niu, niowi, niem, ni, nią]
  deń: [dnia, dniu, dniowi, dniem]
  ć: [cia, ciu, ciowi, ciem]
  ś: [si, sią]
  ódź: [odzi, odzią]
  órz: [orza, orzu, orzem]
  iec: [ca, cu, cowi, cem]
  lec: [lca, lcu, lcowi, lcem]
  szcz: [szczy, szczą]
  ha: [hy, sze, hę, hą]
  a: [y, ie, ę, ą]
  ca: [cy, cę, cą]
  ża: [ży, żę, żą]
  sza: [szy, szę, szą]
  cha: [chy, sze, chę, chą]
  da: [dy, dzie, dę, dą]
  ea: [ei, eę, eą]
  ua: [ui, uę, uą]
  ga: [gi, dze, gę, gą]
  ia: [ii, i, ię, ią]
  ja: [ji, i, ję, ją]
  ka: [ki, ce, kę, ką, kiej]
  la: [li, lę, lą]
  ła: [ły, le, łę, łą, łej]
  sła: [sły, śle, słę, słą]
  na: [ny, nie, nę, ną, nej]
  owa: [owy, owie, owę, ową, owej]
  ra: [ry, rze, rę, rą]
  ta: [ty, cie, tę, tą, tej]
  cza: [czy, czę, czą, czej]
  ona: [ony, onie, onę, oną, onej]
  nia: [nii, ni, nię, nią, niej]
  zna: [zny, źnie, znę, zną]
  o: [a, u, em, ie]
  go: [ga, gu, giem]
  ko: [ka, ku, kiem]
  ło: [ła, łu, łem, le]
  sto: [sta, stu, stem, ście]
  e: [a, u, em]
  # Plural names: Chiny, Indie, Katowice, Helsinki, Niemcy.
  y: [om, ami, ach, ów]
  ny: [n, nów, nom, nami, nach, nego, nemu, nym]
  ry: [r, rów, rom, rami, rach]
  wy: [w, wów, wom, wami, wach, wego, wemu, wym]
  ły: [łego, łemu, łym]
  py: [p, pom, pami, pach]
  chy: [ch, chom, chami, chach, chów]
  mcy: [miec, mcom, mcami]
  ce: [c, com, cami, cach]
  ele: [eli, elom, elami, elach]
  aje: [ajów, ajom, ajami, ajach]
  die: [dii, diom, diami, diach]
  sze: [sza, szu, szem, szy, szach]
  ki: [ek, kom, kami, kach, kiego, kim]
  niki: [nik, nikom, nikami, nikach]
  # Adjectives in names: Stany Zjednoczone, Wybrzeże Lazurowe, Sudan Południowy.
  ne: [nych, nym, nymi, nego, nemu]
  we: [wych, wym, wymi, wego, wemu]
  cze: [czych, czym, czymi, cz, czach]
  kie: [kich, kim, kimi, kiego, kiemu]
  dni: [dniego, dniemu, dnim]
demonym_endings:
  '': [a, u, owi, em, ie, owie, ów, om, ami, ach]
  ski: [ska, skie, skiego, skiemu, skim, skiej, ską, skich, skimi, scy, sko]
  cki: [cka, ckie, ckiego, ckiemu, ckim, ckiej, cką, ckich, ckimi, ccy, cko]
  dzki: [dzka, dzkie, dzkiego, dzkiemu, dzkim, dzkiej, dzką, dzkich, dzkimi, dzcy, dzko]
  dni: [dnia, dnie, dniego, dniemu, dnim, dniej, dnią, dnich, dnimi]
  ny: [na, ne, nego, nemu, nym, nej, ną, nych, nymi, ni]
  wy: [wa, we, wego, wemu, wym, wej, wą, wych, wymi, wi]
  k: [ka, ku, kowi, kiem, cy, ków, kom, kami, kach]
  rek: [rka, rkowi, rkiem, rcy, rków, rkom, rkami, rkach]
  Grek: [Greka, Grekowi, Grekiem, Grecy, Greków, Grekom, Grekami, Grekach]
  anin: [anina, aninowi, aninem, aninie, anie, an, anów, anom, anami, anach]
  n: [na, nowi, nem, nie, ni, nowie, nów, nom, nami, nach]
  iec: [ca, cowi, cem, cu, cy, ców, com, cami, cach]
  niec: [ńca, ńcowi, ńcem, ńcu, ńcy, ńców, ńcom, ńcami, ńcach]
  ch: [cha, chowi, chem, si, chów, chom, chami, chach]
  d: [da, dowi, dem, dzie, dzi, dów, dom, dami, dach]
  ód: [odu, odowi, odem, odzie]
  g: [ga, gowi, giem, gowie, gów, gom, gami, gach]
  r: [ra, rowi, rem, rze, rzy, rowie, rów, rom, rami, rach]
  der: [dra, drowi, drem, drze, drzy, drów, drom, drami, drach]
  grzy: [gra, growi, grem, grów]
  t: [ta, tu, towi, tem, cie, ci, ty, tów, tom, tami, tach]
  z: [za, zowi, zem, zie, zi, ze, zów, zom, zami, zach]
  a: [y, ie, ę, ą]
  ka: [ki, ce, kę, ką, ek, kom, kami, kach]
  da: [dy, dzie, dę, dą, dowie, dów]
  ja: [ji, ję, ją]
  ża: [ży, żę, żą]
  o: [a, u, em, ie, ach]
  e: [a, u, em]
  ie: [ia, iu, iem, iego, im]
compound_starts: [pro, anty]
cues:
  locative: [w, we, na, pod, koło, nad, niedaleko, nieopodal]
  before_place: [północy, południu, wschodzie, zachodzie, centrum, północnej, południowej, wschodniej,
    zachodniej, środkowej, północnym, południowym, wschodnim, zachodnim, północnych, południowych,
    wschodnich, zachodnich, całej, całym, całych, stolicy, stanie, prowincji, mieście, regionie, obwodzie,
    terenie, terytorium, pobliżu, okolicach, wybrzeżu, wyspie]
  joiners: [i, oraz, a, lub, kontra]
  partner: [z, ze, między, pomiędzy, przeciw, przeciwko, wobec]
  travellers: [ambasada, ambasady, ambasadzie, ambasadę, ambasador, ambasadora, konsul, konsulat,
    konsulatu, dyplomata, dyplomaty, dyplomaci, dyplomatów, turysta, turysty, turystka, turystki, turyści,
    turystów, obywatel, obywatela, obywatelka, obywatele, obywateli, uchodźca, uchodźcy, uchodźców,
    migrant, migranci, migrantów, imigranci, imigrantów, delegacja, ratownicy, ratowników]
  before_town: [z, ze, do, koło, miasta, miasto]
  beside_person: [mówi, powiedział, powiedziała, według, pan, pani]
  origin: [z, ze]
  target: [przeciwko, przeciw, wobec]
  background: [po, mimo, przed]
genres:
  incident: [policja, policji, policjanci, policjant, zatrzymany, zatrzymano, zatrzymali, aresztowany, areszt,
    zarzuty, oskarżony, skazany, wyrok, proces, sąd, sądu, sędzia, prokuratura, prokuratury, podejrzany,
    ofiara, ofiary, zabójstwo, zginął, zginęła, zginęło, zginęły, strzelanina, atak, gwałt, oszustwo,
    kradzież, więzienia, wypadek, wypadku, zderzenie, pożar, strażacy, ratownicy, zaginiony, zaginiona, ranny,
    ranni, rannych, ewakuacja, służby, śledztwo, śledczy, szpital, szpitala, powódź, burze, protest, protesty,
    mieszkańcy, mandat, adwokat]
  politics: [rząd, rządu, minister, ministra, ministerstwo, resort, parlament, poseł, posłanka, posłowie,
    senat, ustawa, ustawy, ustawę, zakaz, rada, radni, burmistrz, prezydent, premier, premiera, opozycja,
    opozycji, koalicja, partia, partii, wybory, wyborach, wyborów, głosowanie, kampania, kandydat, sondaż,
    referendum, budżet, podatek, podatki, emerytury, reforma, polityka, komisja, urząd, związki, strajk, azyl,
    szkoły, nauczyciele, dymisja, armia, wojsko]
  business: [akcje, giełda, inwestorzy, zysk, przychody, sprzedaż, kwartał, firma, firmy, spółka, spółki,
    bank, banki, przejęcie, fuzja, upadłość, zwolnienia, prezes, mld, mln, inflacja, stopy, gospodarka,
    klienci, pracownicy]
  advice: [jak, dlaczego, porady, sposoby, sposób, poradnik, najlepsze, prosty, przepis, gotowanie, obiad,
    sałatka, sos, czekolada, ciasto, wino, dieta, ćwiczenia, trening, sen, skóra, uroda, moda, styl, prezenty,
    ogród, rośliny, psycholog, miłość, quiz, horoskop, podcast, twój, twoje, twoja, ciebie]
  personal: [ja, mój, moja, moje, mnie, my, nasz, nasze, nasza]
  arts: [recenzja, album, piosenka, piosenki, muzyka, wokalista, wokalistka, muzyk, raper, pop, film, filmu,
    filmy, kino, dramat, komedia, thriller, horror, serial, serialu, odcinek, aktor, aktorka, reżyser,
    powieść, książka, książki, autor, autorka, pisarz, pisarka, wiersze, debiut]
  science: [badanie, badania, naukowcy, naukowców, badacze, gatunek, gatunki, mózg, komórki, choroba, geny,
    dna, ewolucja, planeta, planety, ziemia, ziemi, kosmos, księżyc, asteroida, galaktyka, teleskop,
    astronomowie, wszechświat, ocean, klimat, klimatu, ocieplenie, emisje, sztuczna, inteligencja, chatbot,
    robot, technologia, aplikacja, użytkownicy, smartfon, internet]
  international: [świat, świata, świecie, międzynarodowy, onz, państw, krajów, mfw, opec, nato, g7, g20,
    kontynent, ropa, bitcoin]
calendar: [poniedziałek, poniedziałku, wtorek, wtorku, środa, środę, środy, czwartek, czwartku, piątek,
  piątku, sobota, sobotę, soboty, niedziela, niedzielę, niedzieli, styczeń, stycznia, styczniu, luty,
  lutego, lutym, marzec, marca, marcu, kwiecień, kwietnia, kwietniu, maj, maja, maju, czerwiec, czerwca,
  czerwcu, lipiec, lipca, lipcu, sierpień, sierpnia, sierpniu, wrzesień, września, wrześniu, październik,
  października, październiku, listopad, listopada, listopadzie, grudzień, grudnia, grudniu]
titles: [Prezydent, Premier, Minister]
