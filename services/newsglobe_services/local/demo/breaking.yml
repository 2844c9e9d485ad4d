# Sudden happenings, one of which every paper reports each day. All of it is invented; the form is that of themes.yml.
blackout:
  organisations: [Power, Grid]
  reports:
  - ["[Blackout|Power cut] [darkens|hits|stills] {city}", "A [sudden|vast|citywide] blackout left {thousands} homes in {city}, {country}, without power on {weekday}, the grid operator {organisation} said."]
  - ["Trains and traffic lights stop in {city} blackout", "Commuters [walked|cycled|hitched] home across {city} on {weekday} after a power failure halted {number} trains in {country}."]
  - ["{organisation} traces {city} power cut to one substation", "The blackout in {city} began at the {name} substation, said {person} of {organisation}, which has sent {number} engineers."]
  - ["{city} shops give away ice cream as blackout [drags on|goes on]", "With no power for their freezers, {number} shops in {city}, {country}, handed out their stock during {weekday}'s blackout."]
  - ["Power [returns|creeps back] to {city} after blackout", "{organisation} had restored power to {thousands} homes in {city} by [dusk|nightfall], {adjective} officials said."]
  details: ["Hospitals ran on generators.", "Nobody was hurt.", "{surname} promised an inquiry."]
meteor:
  organisations: [Observatory, Planetarium]
  reports:
  - ["[Fireball|Meteor] [lights up|streaks across] the sky over {city}", "A [green|dazzling|huge] meteor burst into a fireball over {city}, {country}, on {weekday}, and {number} cameras caught it."]
  - ["Boom that shook {city} was a meteor, astronomers say", "The fireball over {city} was a meteor [as big as a van|the size of a piano], said {person} of the {organisation} in {country}."]
  - ["{city} meteor: [what we know|your questions answered]", "Some {thousands} people in {country} reported {weekday}'s fireball, the brightest meteor seen over {city} in {number} years."]
  - ["Hunt begins for pieces of the {city} meteor", "Astronomers from the {organisation} and {number} volunteers are combing fields near {city}, {country}, for fragments of the fireball."]
  - ["[Farmer|Schoolgirl] finds first fragment of {city} fireball", "A black stone found near {city} is part of {weekday}'s meteor, the {adjective} astronomer {person} said after {small} tests."]
  details: ["Windows rattled, but none broke.", "Nobody was hurt.", "{surname} asked finders to wear gloves."]
hail:
  organisations: [Weather Institute, Insurance]
  reports:
  - ["[Freak|Sudden] hailstorm [batters|pelts] {city}", "Hail as big as [plums|eggs|walnuts] fell on {city}, {country}, for {number} minutes in a storm on {weekday}."]
  - ["{city} airport closes as hail [covers|buries] the runway", "The hailstorm that struck {city} on {weekday} grounded {number} flights, {adjective} officials said."]
  - ["Hailstorm dents {thousands} cars in {city}", "{person} of {organisation} called the hail in {city} the costliest storm in {country} for {number} years."]
  - ["{city} [digs out|sweeps up] after the hailstorm", "Snowploughs cleared drifts of hail from {number} streets in {city}, {country}, after {weekday}'s storm."]
  - ["Why forecasters missed the {city} hailstorm", "The storm that dropped hail on {city} formed in {number} minutes, said the {adjective} forecaster {person}."]
  details: ["Greenhouses fared worst.", "Nobody was badly hurt.", "{surname} expects calmer weather."]
painting:
  organisations: [Museum, Gallery]
  reports:
  - ["[Famous|Priceless] painting stolen from {city} museum", "Thieves took the {name} Portrait from the {organisation} in {city}, {country}, in {small} minutes on {weekday}."]
  - ["{city} museum thieves [posed as|dressed as] window cleaners", "The thieves who stole a painting in {city} left with the portrait under a ladder, {adjective} police said after {number} interviews."]
  - ["Police [seal|watch] roads out of {city} in hunt for stolen portrait", "Some {number} officers in {country} are searching for the painting stolen from a {city} museum on {weekday}."]
  - ["Museum offers a reward for the stolen {name} Portrait", "{person}, who runs the {organisation} in {city}, {country}, begged the thieves to keep the painting [dry|out of the sun]."]
  - ["Stolen {city} painting turns up [on a bus|in a laundry]", "The {name} Portrait was found {small} hours after thieves took it from a museum in {city}, {country}."]
  details: ["The alarm never rang.", "Nobody was hurt.", "{surname} called the painting unsellable."]
balloon:
  organisations: [Freight, Haulage]
  reports:
  - ["[Giant|Runaway] balloon drifts over {city}", "An advertising balloon shaped like a [whale|teapot] broke loose over {city}, {country}, on {weekday}, trailing {number} metres of rope."]
  - ["Runaway balloon halts flights at {city}", "Controllers in {country} diverted {number} planes on {weekday} as a giant balloon drifted across {city}."]
  - ["Crowds [follow|chase] the {city} balloon", "Some {thousands} people in {city}, {country}, turned out to watch the runaway balloon drift over the rooftops."]
  - ["{organisation} apologises for its runaway balloon", "{person} of {organisation} said that {small} knots had slipped on the giant balloon now drifting over {city}, {country}."]
  - ["{city}'s runaway balloon lands [in a stadium|on a school field]", "The giant balloon came down in {city} after drifting for {small} hours, {adjective} firefighters said."]
  details: ["Schools let pupils out to look.", "Nobody was hurt.", "{surname} offered to pay for the delays."]
