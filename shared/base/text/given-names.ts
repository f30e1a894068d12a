import english from "./generated/given-names.json";

// Common given names in Europe that the English lists lack.
const CONTINENTAL = `
aarav abdel abdullah adriano agnieszka ahmed aisha alessandra alessia alessio alvaro amandine amine amir amit anais
anders anil anja anke annalisa antonella apolline arjun arnaud arne aurelie aurelien aurore axel ayse baptiste
bastien benoit bernd birgitta bjorn capucine carmine chiara ciro claudio clemence corentin corrado cristian daan
daniele davide deepak detlef didier diego dieter dirk domenico elodie eloise emanuele emre enzo etienne ewa fabien
fabio fabrice fabrizio fatima fatma federica federico filippo florent florian francesco francois franziska frederique
gaelle gaetan gaetano gennaro gert giacomo gianluca gianni gilles ginevra giorgia giorgio giulia giulio giuseppe
giuseppina gonzalo gregoire guenter guillaume gunter hamza hanne hassan heike heinz helmut henrik holger hussain
ibrahim ilaria imran ines italo jacopo jakub javier jens jeroen joao jochen joerg joost jorg juergen julien jurgen
karim katarzyna katrin khalid klaus krzysztof lars laurent leandro loic lorenzo luc luca lucas ludovic luigi mael
maelle magnus malte mamadou manfred manon marcello marek margaux martijn massimo mathieu mathis matteo matthieu
mattia maurizio maxence maxime mehdi mehmet mikko mirko mohamed mohammed morgane muhammad mustafa nadege nadia niamh
nicolo niels nikhil nils noemie nuno oceane olivier omar oskar paolo pascale pasquale pawel pieter pietro piotr pooja
priya rachid raffaele rahul rainer raj ralf ravi reinhard remi renaud riccardo rocco romain rui ruud samir sandrine
sanjay sanne santiago sebastien sergio severine silke siobhan solene stefania stefano stephane sunil sven sylvain
tariq thibault thibaut thierry thijs thorsten tiago timo tiziana tiziano tomasz tommaso torsten ulrike umberto uwe
valerio vincenzo virginie vittorio volker wei wolfgang wouter xavier yann yannick yasmine youssef yusuf zainab`;

let names: Set<string> | undefined;

/** Whether a folded word is a common given name. Many are also plain words, so this is a hint, not a proof. */
export function isGivenName(word: string): boolean {
  names ??= new Set([...english.names.split(" "), ...CONTINENTAL.trim().split(/\s+/)]);
  return names.has(word);
}
