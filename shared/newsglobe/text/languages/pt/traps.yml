# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaide, Amã, Amadora, Amazônia, Assembleia da República, Assunção, Austin, Barça, Beira,
  Belém, Bergen, Bermudas, Boa Vista, Braga, Bragança, Bruxelas, Bucha, Cali, Camarões, Cambridge,
  Campo Grande, Cantão, Capitólio, Castelo Branco, Caxemira, Colombo, Colônia, Colorado, Córdoba, coreano,
  Coreia, Dominica, Douglas, Eliseu, Espírito Santo, Estrasburgo, Faro, Fátima, Fortaleza, Gaia, Gana,
  Genebra, George Town, Georgetown, Geórgia, Granada, Guadalupe, Guimarães, Haia, Hamilton, Hollywood,
  Irão, Jamestown, Java, Jersey, Juba, Kingston, Lagos, Lima, Londrina, luso, Madeira, Malé, Marigot,
  Maurício, Mendoza, Minas, mineiro, Montana, Montserrat, Moroni, NASA, Nassau, Natal, Nevada, Orlando,
  Oxford, Palmas, Phoenix, Porto, Praga, PSD, PT, Reunião, Rio, Rosario, Roseau, Saint-Denis,
  Saint George's, Saint John's, Saint-Pierre, Salvador, San José, San Juan, Santa Helena, Santa Lúcia,
  Santarém, Santiago, Santos, São Bartolomeu, São Domingos, São Martinho, Sofia, Sucre, The Valley,
  Tirana, Victoria, Virgínia, Yaren]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [Acordo de Paris, Agência Brasil, Agência Lusa, chave inglesa, CNN Brasil, CNN Portugal,
  Complexo do Alemão, Convenção de Genebra, em espanhol, em francês, em inglês, em português,
  falar inglês, Folha de S. Paulo, Folha de São Paulo, futebol americano, Golfo da Guiné, Golfo de Omã,
  Golfo do México, gripe espanhola, Indiana Jones, língua inglesa, língua portuguesa, Mar da China,
  Mar do Japão, Mar do Sul da China, montanha-russa, New York Times, Nova Guiné, pão francês,
  Paris Hilton, pastor alemão, peru de Natal, porquinho-da-índia, Protocolo de Quioto, roleta-russa,
  Tratado de Lisboa, Wall Street Journal, Washington Post]

# Continents, world regions and the world: news placed there has no one country.
world: [África, africano, América Central, América do Norte, América do Sul, América Latina, Américas,
  Ártico, Ásia, asiático, Bálcãs, Caraíbas, Caribe, Europa, europeu, global, latino-americano,
  Médio Oriente, Mediterrâneo, Mercosul, mundial, mundo, Oceania, Ocidente, Oriente Médio, planeta, Sahel,
  sul-americano, UE, União Europeia, zona do euro, zona euro]

# Words which show that a leader's name is the common word.
other_senses:
  Lula: [camarão, frita, grelhada, marisco, molusco, polvo, recheada]
