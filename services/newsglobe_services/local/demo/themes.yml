# The text of the demo stream. All of it is invented.
# A theme's reports are (headline, lead) pairs in the order that a storyline tells them. [a|b] is a choice, and
# {slot} comes from countries.csv or from the storyline. Some reports name no place, so that only a learned name can
# place them. A theme that is not `anywhere` runs only in the countries that list it.
bridge:
  anywhere: true
  organisations: [Engineering, Bridge Works]
  reports:
  - ["{city} [picks|chooses|unveils] a design for its new footbridge", "A [curved|timber|slender] footbridge drawn by the architect {person} will link two old neighbourhoods of {city}, planners in {country} said on {weekday}."]
  - ["{organisation} [wins|lands] the contract for the {city} footbridge", "{organisation} will build the span with {number} [welders|carpenters|apprentices], in what it calls the lightest bridge that {adjective} engineers have tried."]
  - ["[Crowds watch|Early risers cheer] as cranes lift the {name} Bridge into place", "The deck of the {name} Bridge swung over the rooftops [at dawn|before breakfast] on {weekday}, guided by {person} and {number} engineers."]
  - ["{surname} [defends|explains] the bridge's [yellow|copper|bright green] railings", "The architect {person} told {number} residents that the colour chosen by {organisation} will [mellow|soften] after a year of weather."]
  - ["{name} Bridge opens to [walkers|cyclists] in {city}", "About {thousands} people crossed {country}'s newest bridge on {weekday}, [led by a brass band|behind a line of schoolchildren] and its architect, {person}."]
  details:
  - "The crossing cuts [ten|fifteen|twenty] minutes from the walk to the market."
  - "Engineers tested the span with [barrels of water|sandbags|marching volunteers]."
  - "\"A bridge should be a place to [stop|linger], not only to cross,\" {surname} said."
dig:
  organisations: [Institute, Archaeology Trust]
  reports:
  - ["[Builders|Gardeners|Road crews] stumble on ancient ruins near {city}", "Work stopped near {city} on {weekday} when a trench laid bare [a mosaic floor|a painted wall|a paved courtyard], {adjective} archaeologists said."]
  - ["Archaeologists [widen|extend] the excavation outside {city}", "A team from the {organisation}, led by {person}, has opened {number} trenches at one of the [richest|best kept] ancient sites in {country}."]
  - ["{surname}'s team finds [an ancient bakery|a potter's workshop|a bathhouse]", "The archaeologist {person} said that {number} [jars|lamps|bowls] had come out of the excavation whole, some with their lids still on."]
  - ["Ancient [tablet|inscription] turns out to be a [shopping list|recipe|laundry bill]", "Scholars at the {organisation} spent {number} days on the text, which {person} called [wonderfully dull|a voice from the kitchen]."]
  - ["{country} opens its newest ancient site to visitors", "Some {thousands} people have booked tours of the ruins near {city}, where {person} will go on digging [behind a rope|in full view]."]
  details:
  - "The pottery suggests that the site was in use for [three|four|six] centuries."
  - "Students are sieving the soil for [seeds|beads|coins]."
  - "\"Every layer [changes the story|asks a new question],\" {surname} said."
ferry:
  organisations: [Lines, Ferries]
  reports:
  - ["{organisation} orders [an electric|a battery-powered] ferry for {city}", "The {adjective} operator {organisation} said on {weekday} that the vessel will carry {number} cars and make almost no noise."]
  - ["Electric ferry {name} [begins|starts] sea trials", "Captain {person} took the {name} out of harbour for {number} miles of [turns|tests], followed by gulls and a few kayaks."]
  - ["{city} harbour [installs|switches on] a giant ferry charger", "The plug, the largest in {country}, can fill the batteries of the {name} in {number} minutes, {organisation} said."]
  - ["[Fog|A stiff breeze|A curious whale] delays the {name}'s maiden voyage", "Passengers were handed [coffee|soup|blankets] on the quay for {number} minutes while Captain {person} waited to sail."]
  - ["{country}'s quietest ferry [enters service|welcomes its first passengers]", "The {name} carried {thousands} passengers between {city} and the islands in its first days, according to {organisation}."]
  details:
  - "Islanders have asked for [a later sailing|more room for bicycles|an earlier boat]."
  - "Fares will stay the same until [spring|next year|the summer]."
  - "\"You can hear the [waves|seabirds] from the deck now,\" {surname} said."
film:
  organisations: [Pictures, Studios]
  reports:
  - ["{person} to shoot a new [comedy|musical|mystery] in {city}", "The {adjective} director will film for {number} days with {organisation}, using [bakers|bus drivers|neighbours] as most of the cast."]
  - ["[Hundreds|Hopefuls] queue for parts in {surname}'s film", "{organisation} wanted {number} extras and got a line round the block, the director {person} said on {weekday}."]
  - ["Film crew turns {city} street into [the 1950s|a carnival|a moonscape]", "Shopkeepers in {city} lent their windows to {organisation} for {number} hours, for what may be {country}'s costliest single scene."]
  - ["Critics [warm to|fall for|are charmed by] {surname}'s {name}", "The premiere of {name} ended in [long applause|a singalong] on {weekday}, and {person} brought {number} of the cast on stage."]
  - ["{name} tops the box office in {country}", "Cinemas in {city} added [midnight|morning] screenings after the film by {person} sold {thousands} tickets in a day."]
  details:
  - "The soundtrack was recorded in [a stairwell|one afternoon|a school hall]."
  - "A sequel [is not planned|is already being written]."
  - "\"The best actor on the set was a [dog|goat|parrot],\" {surname} said."
food:
  anywhere: true
  organisations: [Kitchen, Cookery School]
  reports:
  - ["{city} [plans|announces|prepares for] its biggest {dish} festival", "Cooks from all over {country} will set up {number} stalls in {city}, the chef {person} said on {weekday}."]
  - ["Chef {person} [revives|rescues] a forgotten {dish} recipe", "The recipe turned up in [a grandmother's notebook|an old hotel ledger] and took the {organisation} {number} attempts to get right."]
  - ["{adjective} cooks [argue over|debate] the perfect {dish} recipe", "A tasting in {city} split {number} judges over [salt|butter|timing], leaving {person} with the casting vote."]
  - ["Queues [stretch|wind] round the block at the {organisation}", "Diners waited {number} minutes on {weekday} for the {dish} menu by {person}, which sold out [by noon|before dusk]."]
  - ["{city} {dish} festival [ends with record crowds|serves its last plate]", "Organisers counted {thousands} visitors at {country}'s tastiest fair, and gave the top prize to a pupil of {person}."]
  details:
  - "Leftovers go to [community kitchens|the night shift at the market]."
  - "Most ingredients come from farms [within a day's walk|just outside town]."
  - "\"The secret is [patience|a heavy pan|tasting as you go],\" {surname} said."
forest:
  organisations: [Woodland Trust, Forest Fund]
  reports:
  - ["{country} [starts|launches] a drive to plant native trees", "The {organisation} wants {thousands} saplings in the ground near {city} this season, its forester {person} said on {weekday}."]
  - ["[Schoolchildren|Pensioners|Volunteers] plant a new forest outside {city}", "{number} teams with borrowed spades covered a bare hillside in seedlings raised by {adjective} nurseries for the {organisation}."]
  - ["{surname} measures a tree [older|taller] than anyone guessed", "The forester {person} climbed for {number} minutes to drop a tape from the canopy of a giant known as Old {name}."]
  - ["[Drones|Mules] carry seeds to the steepest slopes", "The {organisation} has sown {number} hectares that planters could not reach on foot, {person} said on {weekday}."]
  - ["Birdsong returns to {country}'s young forest", "A survey near {city} found {number} kinds of bird among trees planted by the {organisation}, [twice|three times] the last count."]
  details:
  - "[Eight|Nine] in ten saplings have taken root."
  - "A walking trail will open once the canopy closes."
  - "\"We plant for [our grandchildren|people we will never meet],\" {surname} said."
fossil:
  organisations: [Museum, Fossil Survey]
  reports:
  - ["[Shepherd|Hiker|Schoolgirl] finds dinosaur bones near {city}", "Wind has uncovered a row of {number} fossil bones, which {adjective} palaeontologists began to map on {weekday}."]
  - ["{surname} [frees|lifts] a dinosaur skull from the rock", "The palaeontologist {person} and a crew from the {organisation} needed {number} days, and a great deal of plaster."]
  - ["Fossil footprints show {country}'s dinosaurs [walked in herds|could swim]", "A trail of {number} prints outside {city} was made in a single afternoon, according to {person}."]
  - ["New dinosaur is nicknamed {name}", "The {organisation} let {thousands} children vote on a name for the [long-necked|feathered] animal described by {person}."]
  - ["Dinosaur skeleton goes on show in {city}", "The most complete fossil yet found in {country} drew {thousands} visitors to the {organisation} on {weekday}."]
  details:
  - "The animal was about as long as [a bus|two cars|a tennis court]."
  - "More bones are thought to lie under the ridge."
  - "\"It has waited [a long time|ninety million years], so we can go slowly,\" {surname} said."
garden:
  anywhere: true
  organisations: [Botanic Garden, Garden Society]
  reports:
  - ["{city} to turn [car parks|rooftops|an old depot] into gardens", "The botanist {person} has drawn up {number} plots, in a scheme that other {adjective} cities [hope to copy|are watching]."]
  - ["Rare [orchid|lily|cactus] is about to bloom at the {organisation}", "The plant has not flowered for {number} years, and {person} has [moved a camp bed into|set up a camera in] the greenhouse."]
  - ["[Visitors|Crowds] queue in {city} for a flower that lasts one night", "Some {thousands} people filed through the {organisation} to see the rarest blossom in {country}."]
  - ["{surname} gives away [seeds|cuttings] by the barrowload", "The {organisation} handed out {thousands} packets on {weekday}, each with growing notes by {person}."]
  - ["Bees [flock to|thrive in] {country}'s new city gardens", "Gardeners in {city} counted {number} kinds of bee among the flowers, {person} said on {weekday}."]
  details:
  - "The beds are watered with rain collected from nearby roofs."
  - "The waiting list for a plot is [two|three] years long."
  - "\"Plants keep their own [calendar|appointments],\" {surname} said."
harvest:
  anywhere: true
  organisations: [Growers, Farm Cooperative]
  reports:
  - ["{adjective} farmers [expect|predict|hope for] a bumper {crop} harvest", "Mild weather around {city} should lift the {crop} crop by {small} per cent, the agronomist {person} said on {weekday}."]
  - ["{organisation} [tests|tries out] a {crop} variety that needs less water", "The variety, named {name}, did well on {number} farms in trials run by {person}."]
  - ["{crop} growers near {city} [look for|run short of] extra hands", "Farmers in {country} need {thousands} more workers to bring in the harvest, according to {organisation}."]
  - ["{surname} [sees|forecasts] steady {crop} prices", "Warehouses are filling {small} days earlier than usual, but buyers are keeping up, {person} of {organisation} told growers."]
  - ["{country}'s {crop} exports [reach a record|beat forecasts]", "Traders in {city} shipped {thousands} tonnes of the new crop last week, {organisation} said on {weekday}."]
  details:
  - "Growers credit [well-timed showers|cool nights|healthier soil]."
  - "A harvest supper is planned for the end of the season."
  - "\"It is the best crop I have seen in [twenty|thirty] years,\" {surname} said."
library:
  anywhere: true
  organisations: [Library, Reading Room]
  reports:
  - ["Book comes back to a {city} library {number} years late", "The librarian {person} waived the fine on {weekday}, calling it [probably|surely] the most overdue loan in {country}."]
  - ["{organisation} [finds|discovers] lost poems [inside an atlas|behind a shelf]", "{person} counted {number} handwritten pages, by a poet who signed only as {name}."]
  - ["{adjective} readers [borrow more books than ever|set a borrowing record]", "Libraries in {city} lent {thousands} novels last week, helped by [late opening|a bicycle delivery service] that {person} began."]
  - ["{surname} [leads|hosts] an all-night poetry reading", "{number} readers stayed until dawn at the {organisation}, where {person} served [cocoa|toast] between chapters."]
  - ["Human chain moves {city}'s books to their new home", "Volunteers passed {thousands} volumes from hand to hand into the {organisation}, now the [brightest|largest] in {country}."]
  details:
  - "The manuscripts will be scanned and put online."
  - "Membership has [doubled|risen by half] among teenagers."
  - "\"A library is a town's [living room|memory],\" {surname} said."
museum:
  anywhere: true
  organisations: [Gallery, Collection]
  reports:
  - ["{city} [plans|prepares] a major exhibition of {craft}", "The curator {person} has borrowed {number} pieces from workshops and attics across {country}."]
  - ["Restorers at the {organisation} find [a cat|a second sky|a signature] under old varnish", "The painting was cleaned for {number} days before the detail appeared, {person} said on {weekday}."]
  - ["Young {adjective} artists [take up|rediscover] {craft}", "Classes at the {organisation} in {city} have a waiting list of {number} names, according to {person}."]
  - ["{surname} [extends|adds evening hours to] the {craft} exhibition", "The {organisation} has sold {thousands} tickets, and its curator, {person}, has run out of catalogues."]
  - ["{country}'s {craft} show [closes on a high|will go on tour]", "The exhibition in {city} drew {thousands} visitors in its last weekend, the {organisation} said on {weekday}."]
  details:
  - "Visitors may [touch|try making] some of the exhibits."
  - "Entry is free for children and apprentices."
  - "\"These things were made to be [used|handled],\" {surname} said."
music:
  anywhere: true
  organisations: [Orchestra, Ensemble]
  reports:
  - ["{person} to [lead|conduct] {city}'s music festival", "The {adjective} conductor promised {number} concerts, many of them in [courtyards|tram depots|markets], on {weekday}."]
  - ["{organisation} rehearses a symphony for [bicycle bells|kitchen pans|car horns]", "The piece, called {name}, lasts {number} minutes and was written by {person} [on a night train|during a power cut]."]
  - ["[Drummers|Dancers|Choirs] fill the streets of {city}", "Musicians from across {country} opened the festival with a parade that {thousands} people followed to the stage of the {organisation}."]
  - ["{surname} plays {small} encores as the audience refuses to leave", "The concert by the {organisation} overran by {number} minutes on {weekday}, and {person} finished it [barefoot|by torchlight]."]
  - ["{country}'s biggest choir [closes|ends] the {city} festival", "Some {thousands} singers joined {person} for a last song that could be heard [across the river|three streets away]."]
  details:
  - "A live album is due [next month|in the new year]."
  - "Half of the players are under [twenty|twenty-five]."
  - "\"The audience was the best [instrument|section] we had,\" {surname} said."
rail:
  organisations: [Rail, Railways]
  reports:
  - ["{country} [to bring back|will revive] the night train to {city}", "{organisation} has ordered {number} sleeper carriages for the line, its director {person} said on {weekday}."]
  - ["{name} Express [passes|sails through] its first test run", "The train arrived {small} minutes early with {person} in the cab and a full glass of water unspilled, {organisation} said."]
  - ["{city} station gets its [clock|glass roof|ticket hall] back", "Restorers worked for {number} weeks on one of the oldest railway stations in {country}, ahead of the new timetable."]
  - ["{organisation} sells out its sleeper tickets in {number} minutes", "{person} apologised to passengers on {weekday} and promised [two|three|four] more carriages on every train."]
  - ["First night train [pulls into|reaches] {city}", "{adjective} railway fans lined the platform on {weekday} as the {name} Express arrived with {number} yawning passengers."]
  details:
  - "Each carriage has room for [six|eight|twelve] bicycles."
  - "Breakfast is included in the fare."
  - "\"People want to wake up [somewhere else|at their destination],\" {surname} said."
rain:
  organisations: [Weather Centre, Water Trust]
  reports:
  - ["Forecasters [expect|promise] early rains in {country}", "Showers should reach {city} {small} days ahead of the usual date, the meteorologist {person} said on {weekday}."]
  - ["{city} [cheers|dances in] the first downpour of the season", "{number} millimetres of rain cooled the streets, and {adjective} umbrella sellers reported their best day of the year."]
  - ["{surname}'s village rain gauges [beat|outdo] the computer", "Readings from {number} schools have sharpened the forecasts of the {organisation}, {person} said on {weekday}."]
  - ["Rooftop tanks [brim|fill up] after a week of showers", "The {organisation} has fitted {thousands} rainwater tanks, and {person} says that nearly all are full."]
  - ["Reservoirs in {country} are [full again|at a ten-year high]", "Steady rain around {city} has stored enough water for {number} weeks, according to the {organisation}."]
  details:
  - "Farmers have begun sowing ahead of time."
  - "More [drizzle|showers] and a cool breeze are forecast."
  - "\"The clouds [read our forecast|were punctual] for once,\" {surname} said."
reef:
  organisations: [Marine Lab, Reef Foundation]
  reports:
  - ["Divers [chart|map] an unknown coral reef off {country}", "The reef runs for {small} kilometres and is in fine health, the marine biologist {person} said in {city} on {weekday}."]
  - ["{organisation} [grows|raises] coral in an underwater nursery", "{person} and {number} divers have tied {thousands} fragments to ropes in a sheltered lagoon."]
  - ["Coral spawning turns {adjective} waters [pink|milky]", "Boats from {city} carried {number} scientists out to watch the yearly event on {name} Reef."]
  - ["{surname} [spots|films] a new kind of [seahorse|octopus|sea slug]", "The animal, {number} millimetres long, was hiding on {name} Reef, {person} of the {organisation} said."]
  - ["Fish [return to|crowd] {country}'s replanted reef", "A count by the {organisation} in {city} found {number} species among corals that divers planted by hand."]
  details:
  - "Fishing crews help to watch over the lagoon."
  - "Moorings have been laid so that boats need not anchor."
  - "\"A healthy reef is surprisingly [noisy|busy],\" {surname} said."
robots:
  organisations: [Robotics, Labs]
  reports:
  - ["{city} start-up [unveils|shows off] a robot that [folds laundry|sorts socks|waters plants]", "{organisation}, founded by the {adjective} engineer {person}, says that the machine learned the job in {number} hours."]
  - ["{organisation} [raises fresh funds|finds new investors] for its household robot", "{person} said on {weekday} that the company will hire {number} engineers and, at last, buy a bigger workshop."]
  - ["Delivery robots [take to|trundle along] the pavements of {city}", "{number} of the knee-high machines began the largest such trial in {country}, under the eye of {organisation}."]
  - ["{surname}'s robot {name} [loses to a child at chess|gets stuck in a lift|learns to bow]", "The inventor {person} said that a software update, the robot's latest of {number}, would [follow shortly|change nothing]."]
  - ["{adjective} schools order {thousands} classroom robots", "The kits will be made at a new factory in {city}, {organisation} said on {weekday}."]
  details:
  - "The battery lasts about [four|six|nine] hours."
  - "Its designs will be published for anyone to copy."
  - "\"Stairs are still [our greatest rival|a work in progress],\" {surname} said."
snow:
  organisations: [Mountain Club, Snow Centre]
  reports:
  - ["[Fresh|Deep] snow blankets the mountains of {country}", "{number} centimetres fell overnight on the slopes nearest {city}, the guide {person} said on {weekday}."]
  - ["{organisation} [reopens|rebuilds] its highest hut", "{person} and {number} volunteers hauled a new stove up the glacier on sledges."]
  - ["Ice sculptors [gather|sharpen their chisels] in {city}", "{adjective} teams have {number} hours to carve a [palace|dragon|locomotive] for a contest run by the {organisation}."]
  - ["{surname} [skis|snowshoes] the whole {name} Trail", "The guide {person} finished the frozen route in {number} hours and asked first for [soup|dry socks]."]
  - ["{country}'s ski slopes [report|enjoy] a record week", "Some {thousands} skiers set out from {city} to make the most of the snow, the {organisation} said."]
  details:
  - "The cold, clear weather should hold until the weekend."
  - "Sledges have sold out in several shops."
  - "\"It is the kind of powder you [dream about|tell stories about],\" {surname} said."
solar:
  anywhere: true
  organisations: [Energy, Solar]
  reports:
  - ["{organisation} [plans|proposes] a solar farm near {city}", "The panels would power {thousands} {adjective} homes, the company's engineer {person} said on {weekday}."]
  - ["[Sheep|Goats] hired to mow {organisation}'s solar farm", "A flock of {number} keeps the grass below the panels short, and {person} says that it has never missed a shift."]
  - ["{city} schools [put|fit] solar panels on their roofs", "Pupils at {number} schools can follow their electricity on a screen, in the first scheme of its kind in {country}."]
  - ["{surname} switches on the {name} battery", "The battery stores {small} hours of sunshine for the evening, {person} of {organisation} said on {weekday}."]
  - ["Solar power [sets|breaks] a record in {country}", "Panels met {number} per cent of the demand for electricity in {city} at noon on {weekday}, {organisation} said."]
  details:
  - "Neighbours can buy a share for the price of a bicycle."
  - "Household bills are expected to fall [slightly|next year]."
  - "\"The fuel is delivered free every morning,\" {surname} said."
space:
  organisations: [Observatory, Space Lab]
  reports:
  - ["{adjective} astronomers [spot|discover] a [green|bright|twin-tailed] comet", "{person} found the comet on {weekday} in {number} pictures taken with a telescope outside {city}."]
  - ["{organisation} [readies|tests] a satellite the size of a shoebox", "The satellite, built by {number} students under {person}, will photograph the comet from orbit."]
  - ["{country} launches the {name} satellite", "Controllers in {city} cheered as the first signal came down, {number} minutes after the rocket left the pad."]
  - ["{name} sends home its first pictures of the comet", "The astronomer {person} said that {number} images had reached the {organisation}, [all but one in focus|each better than the last]."]
  - ["{city} dims its lights for {surname}'s comet", "Some {thousands} stargazers filled the parks on {weekday} for the best view that {country} will get this century."]
  details:
  - "The comet can be seen with binoculars [before dawn|after dusk]."
  - "It will not return for [four|seven|nine] thousand years."
  - "\"At first I thought it was [dust on the lens|a smudge],\" {surname} said."
sport:
  anywhere: true
  organisations: [Athletic, Sports Club]
  reports:
  - ["{city} to host the national {sport} championship", "{number} clubs from across {country} have entered, among them {organisation} and its young star, {person}."]
  - ["{surname} [returns to|is back in] {sport} training", "{person} rejoined {organisation} on {weekday} after {number} days away [for exams|on the family farm]."]
  - ["[Underdogs|Newcomers] {organisation} reach the {sport} final in {city}", "A crowd of {thousands} saw {person} lead the biggest upset of the {adjective} season."]
  - ["{surname} [clinches|seals|wins] the {sport} title", "{person} gave {organisation} its first trophy in {number} years, and thanked [a patient coach|the club's bus driver]."]
  - ["{city} [throws a parade for|welcomes home] its {sport} champions", "Some {thousands} fans cheered {person}, now the most talked-about athlete in {country}."]
  details:
  - "The club's junior classes are already full."
  - "Tickets sold out in [an hour|a morning]."
  - "\"We trained in [the dark|all weathers] for this,\" {surname} said."
wildlife:
  anywhere: true
  organisations: [Wildlife Trust, Sanctuary]
  reports:
  - ["{country} [begins|starts] a count of its {animals}", "{number} rangers set out from {city} on {weekday} with cameras and notebooks, led by the zoologist {person}."]
  - ["Hidden cameras catch {animals} [at play|raising young|out at midnight]", "The {organisation} released {number} clips, which {person} said show habits never filmed before."]
  - ["{animals} [return to|are seen again in] a reserve near {city}", "{adjective} conservationists had not recorded them there for {number} years, the {organisation} said on {weekday}."]
  - ["{surname} [tracks|follows] {name}, the most travelled of the {animals}", "A tag fitted by {person} shows a journey of {number} kilometres, ending [where it began|beside the rangers' hut]."]
  - ["Numbers of {animals} [rise|climb] again in {country}", "The census found {small} per cent more than last year, {person} of the {organisation} said in {city}."]
  details:
  - "Villagers report sightings by text message."
  - "The reserve's habitat has been mending for a decade."
  - "\"Give them [room|quiet] and they do the rest,\" {surname} said."
