name: Portuguese
capitals: names
leaders: latin
demonym_endings:
  o: [a, os, as]
  a: [as]
  e: [es]
  i: [is]
  ês: [esa, eses, esas]
  ão: [ã, ães, ãs, ãos, ões]
  ol: [ola, óis, olas]
  eu: [eia, eus, eias]
  r: [res]
  # Without its accent the feminine is a common verb (servia).
  érvio: [érvios, érvias]
cues:
  locative: [em, 'no', na, nos, nas]
  before_place: [o, a, os, as, de, do, da, dos, das, norte, sul, leste, oeste, centro, interior, litoral,
    nordeste, noroeste, sudeste, sudoeste, todo, toda]
  joiners: [e, ou, nem, x, vs]
  partner: [com, contra, entre, sobre]
  travellers: [embaixada, embaixador, embaixadora, consulado, cônsul, turista, turistas, cidadão, cidadã,
    cidadãos, imigrante, imigrantes, emigrantes, migrantes, refugiados, origem, nacionalidade, diplomata,
    diplomatas, soldados, tropas]
  strikes: [atinge, atingem, abala, abalam, bombardeia, bombardeiam, inunda, visita]
  before_town: [de, do, da, para, até]
  beside_person: [disse, diz, afirma, explica, segundo, senhor, senhora]
  origin: [desde]
  target: [contra]
  background: [apesar, enquanto]
  past: [após, depois]
genres:
  incident: [polícia, policial, policiais, agentes, preso, presos, detido, prisão, acusado, condenado,
    condenação, julgamento, tribunal, juiz, juíza, promotor, denúncia, suspeito, suspeitos, vítima, vítimas,
    homicídio, assassinato, morto, mortos, tiroteio, baleado, esfaqueado, agressão, estupro, abuso, fraude,
    roubo, assalto, acidente, colisão, incêndio, bombeiros, resgate, desaparecido, ferido, feridos,
    autoridades, investigação, investiga, hospital, enchente, inundações, temporal, protesto, protestos,
    manifestantes, moradores, multa, advogado]
  politics: [governo, ministro, ministra, ministério, parlamento, congresso, deputado, deputados, senado,
    senador, lei, proibição, câmara, prefeito, prefeitura, governador, presidente, oposição, coligação,
    partido, eleição, eleições, eleitores, votação, campanha, candidato, referendo, orçamento, imposto,
    impostos, aposentadoria, reforma, política, comissão, federal, nacional, sindicato, greve, asilo,
    imigração, escolas, professores, habitação, demissão, exército]
  business: [ações, bolsa, investidores, lucro, lucros, vendas, trimestre, empresa, empresas, banco, bancos,
    fusão, falência, demissões, empregos, bilhões, milhões, inflação, juros, economia, clientes,
    trabalhadores]
  advice: [dicas, truques, guia, melhores, fácil, simples, perfeito, receitas, cozinha, cozinhar, jantar,
    salada, molho, chocolate, bolo, vinho, dieta, exercícios, sono, pele, beleza, moda, estilo, presentes,
    jardim, plantas, namoro, psicólogo, amor, quiz, horóscopo, signos, podcast, você]
  personal: [eu, meu, minha, meus, me, nosso, nossa]
  arts: [resenha, álbum, disco, canção, canções, música, banda, cantor, cantora, músico, rapper, pop, filme,
    filmes, cinema, drama, comédia, terror, documentário, série, episódio, ator, atriz, cineasta, romance,
    livro, livros, autor, autora, escritor, escritora, ficção, poesia, videogame]
  science: [estudo, estudos, cientistas, pesquisadores, investigadores, espécie, espécies, humanos, cérebro,
    células, doença, genética, dna, evolução, planeta, terra, espaço, lua, asteroide, galáxia, telescópio,
    astrônomos, universo, oceano, clima, aquecimento, emissões, artificial, chatbot, robô, tecnologia, app,
    aplicativo, software, usuários, smartphone, internet]
  international: [mundo, internacional, onu, nações, países, fmi, opep, otan, g7, g20, continente, petróleo,
    bitcoin]
calendar: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, feira, terça, quarta,
  quinta, sexta, sábado, domingo, janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro,
  outubro, novembro, dezembro]
