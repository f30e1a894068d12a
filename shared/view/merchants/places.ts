import { phraseTable } from "../../base/text/phrases.ts";

/** Large towns, as card terminals append them to a shop's name. */
export const TOWNS = phraseTable(`
london birmingham bham manchester liverpool leeds sheffield bristol newcastle nottingham leicester coventry bradford
glasgow edinburgh aberdeen dundee cardiff swansea belfast southampton portsmouth plymouth brighton oxford cambridge york
derby wolverhampton solihull walsall dudley norwich exeter luton milton_keynes northampton swindon bournemouth croydon
watford slough ipswich peterborough sunderland preston stockport bolton warrington gloucester cheltenham worcester dublin

new_york brooklyn bronx los_angeles chicago houston phoenix philadelphia san_antonio san_diego dallas san_jose austin
jacksonville fort_worth columbus charlotte san_francisco indianapolis seattle denver washington boston el_paso nashville
detroit oklahoma_city portland las_vegas memphis louisville baltimore milwaukee albuquerque tucson fresno sacramento
kansas_city atlanta omaha colorado_springs raleigh miami long_beach virginia_beach oakland minneapolis tulsa tampa
arlington new_orleans cleveland honolulu orlando pittsburgh cincinnati st_louis saint_louis st_paul salt_lake_city
springfield richmond buffalo boise spokane santa_monica santa_clara santa_barbara santa_fe santa_cruz palo_alto
mountain_view los_gatos cupertino ann_arbor baton_rouge des_moines grand_rapids fort_lauderdale jersey_city little_rock
toronto montreal vancouver sydney melbourne

paris marseille lyon toulouse nice nantes montpellier strasbourg bordeaux lille rennes reims toulon saint_etienne
st_etienne le_havre grenoble dijon angers nimes villeurbanne clermont_ferrand le_mans aix_en_provence brest limoges
amiens annecy perpignan metz besancon orleans rouen mulhouse caen avignon poitiers versailles nanterre montreuil
la_rochelle boulogne bruxelles brussels geneve lausanne luxembourg

roma rome milano milan napoli torino palermo genova bologna firenze bari catania venezia verona messina padova trieste
brescia parma taranto prato modena perugia livorno ravenna cagliari rimini salerno ferrara bergamo monza pescara trento
vicenza bolzano pisa ancona lecce udine como

berlin hamburg munchen muenchen munich koln koeln frankfurt stuttgart dusseldorf duesseldorf leipzig dortmund essen
bremen dresden hannover nurnberg nuernberg duisburg bochum wuppertal bielefeld bonn munster muenster mannheim karlsruhe
augsburg wiesbaden aachen braunschweig kiel chemnitz magdeburg freiburg mainz lubeck erfurt rostock kassel potsdam
heidelberg darmstadt regensburg ulm wien graz linz salzburg innsbruck zurich zuerich basel bern

madrid barcelona valencia sevilla zaragoza malaga bilbao lisboa porto amsterdam rotterdam den_haag utrecht eindhoven
groningen antwerpen oslo bergen trondheim stavanger stockholm goteborg malmo kobenhavn aarhus helsinki`);

/** American states and Canadian provinces, which follow a town. */
export const STATES =
  phraseTable(`al ak az ar ca co ct de dc fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt ne nv nh
  nj nm ny nc nd oh ok or pa ri sc sd tn tx ut vt va wa wv wi wy on qc bc ab`);

/** Countries as card networks write them. */
export const COUNTRIES = phraseTable("us usa uk gb gbr fr fra it ita deu es esp nl nld ie irl lu lux eu che aut swe");

/** Words that open the name of a town of two words. */
export const TOWN_OPENERS = phraseTable(
  "san santa los las new fort ft st saint lake north south east west mount port el",
);
