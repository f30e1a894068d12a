import type { WordTable } from "./word-table.ts";

/** Trade words of France, Belgium, Switzerland and Quebec. */
export const FRENCH: WordTable = {
  "housing.mortgage": "pret_immobilier pret_immo credit_immobilier pret_habitat hypotheque",
  "housing.rent": "loyer bailleur hlm habitat~ immobilier~ immobiliere~ opac oph office_public_habitat",
  "housing.property_charges": "syndic copropriete copro appel_de_fonds",
  "housing.property_tax": "taxe_fonciere taxes_foncieres taxe_habitation taxe_d_habitation",
  "housing.energy": "electricite energie~ gaz fioul",
  "housing.water": "eau~ eaux assainissement",
  "housing.home_insurance": "assurance_habitation",
  "housing.maintenance_diy": `bricolage brico* quincaillerie jardinerie plomberie plombier serrurerie electricien
    chauffagiste ramonage materiaux pepiniere droguerie`,
  "housing.renovation": `menuiserie maconnerie toiture carrelage travaux~ renovation peinture~ charpente couverture~
    platrerie`,
  "housing.furniture": "meuble ameublement literie decoration~",
  "food.groceries": `supermarche hypermarche superette epicerie alimentation boulangerie boulang* patisserie fournil
    boucherie charcuterie fromagerie poissonnerie primeur marche~ caviste cave~ chocolatier maraicher verger~
    depanneur gaec earl^ ferme~ halles~ boul^ patiss fromager fruits_legumes vignoble biscuiterie cremerie bouch^`,
  "food.restaurants": `resto restauration brasserie bistrot creperie auberge~ traiteur bouchon rotisserie taverne
    brass^ gourmand~ gourmande~ guinguette estaminet pizzas~ grillade couscous chez^`,
  "food.fast_food": "friterie sandwicherie glacier~",
  "food.cafes_bars": "salon_de_the buvette comptoir~ brulerie",
  "food.work_meals": "restaurant_entreprise",
  "transport.fuel": "carburant carbu essence~ station_service gazole dac",
  "transport.parking_tolls": "peage autoroute stationnement horodateur",
  "transport.public_transport": "navigo autocar mobilites",
  "transport.taxi_rideshare": "vtc covoiturage",
  "transport.car_maintenance": "carrosserie pneu controle_technique lavage automobile~ gge pieces_auto",
  "transport.car_loan_lease": "credit_auto pret_auto loa lld",
  "transport.car_insurance": "assurance_auto",
  "shopping.clothing": "vetement chaussure pret_a_porter friperie bijouterie maroquinerie cordonnerie",
  "shopping.electronics": "informatique electromenager",
  "shopping.sports_gear": "velo~ sport~",
  "shopping.books_media": "librairie papeterie livres editions disquaire lib^",
  "shopping.gifts_flowers": "fleuriste fleurs cadeau~",
  "shopping.tobacco_press": "tabac presse civette",
  "health.pharmacy": "pharmacie* phie parapharmacie phcie",
  "health.doctors": `docteur dr^ medecin dentiste dentaire kine kinesitherapeute osteopathe hopital clinique
    laboratoire labo radiologie infirmier chu psychologue pediatre orthophoniste centre_hospitalier cab_dent
    cab_dentaire cab_med cab_medical cab_infirmier cab_kine dent~ selarl_dr scm^ lbm imagerie ophtalmo dermato
    podologue sage_femme polyclinique`,
  "health.health_insurance": "mutuelle complementaire_sante",
  "health.optician": "opticien optique lunetterie",
  "leisure.cinema_events": "musee cine spectacle billetterie",
  "leisure.sports_activities": "piscine patinoire escalade salle_de_sport equitation",
  "subscriptions.news_media": "quotidien~",
  "subscriptions.memberships": "abonnement~ adhesion",
  "travel.lodging": "gite chambre_d_hotes auberge_de_jeunesse",
  "travel.activities": "voyages~ tourisme",
  "kids.childcare": "creche nounou assistante_maternelle garderie periscolaire centre_de_loisirs",
  "kids.school": "ecole lycee cantine scolarite scolaire ogec",
  "kids.activities_toys": "jouet",
  "insurance.life": "assurance_vie prevoyance",
  "insurance.borrower": "assurance_emprunteur assurance_pret",
  "debt.personal_loan": "pret_personnel credit_conso credit_renouvelable",
  "personal_care.hair_beauty": `coiffure coiffeur coiff barbier beaute esthetique parfumerie pressing laverie
    institut_de_beaute onglerie coif`,
  "education.courses": "universite auto_ecole formation~ conservatoire",
  "pets.pets": "veterinaire clinique_veterinaire animalerie toilettage",
  "taxes.taxes": "impot tresor_public finances_publiques tresorerie amende timbre_fiscal",
  "charity.donations": "fondation~ paroisse diocese",
  "housing.property_management": "gestion_locative gerance honoraires_gestion",
  "housing.property_insurance": "assurance_pno",
  "debt.loan_repayment": "pret^",
};
