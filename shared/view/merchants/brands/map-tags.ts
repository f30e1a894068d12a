import type { CategoryId } from "../../../base/categories/tree.ts";

/** OpenStreetMap's kinds of place by category. Kinds that say nothing of spending, such as banks, are left out. */
export const MAP_TAGS: Readonly<Record<CategoryId, string>> = {
  "food.groceries": `supermarket convenience wholesale bakery pastry butcher greengrocer deli dairy cheese seafood frozen_food
    health_food alcohol wine beverages confectionery chocolate nuts tea coffee`,
  "food.restaurants": "restaurant",
  "food.fast_food": "fast_food ice_cream",
  "food.cafes_bars": "cafe pub bar",
  "transport.fuel": "fuel charging_station",
  "transport.parking_tolls": "parking",
  "transport.car_maintenance":
    "car_repair car_parts tyres car_wash vehicle_inspection motorcycle_repair car motorcycle",
  "shopping.clothing": "clothes shoes fashion_accessories bag leather jewelry watches tailor",
  "shopping.electronics":
    "electronics computer hifi camera appliance mobile_phone_accessories electronics_repair printer_ink",
  "shopping.sports_gear": "sports outdoor bicycle fishing",
  "shopping.books_media": "books stationery music video",
  "shopping.gifts_flowers": "gift florist party photo",
  "shopping.tobacco_press": "tobacco newsagent kiosk e-cigarette cannabis",
  "shopping.department_general":
    "department_store variety_store general second_hand charity catalogue copyshop chemist",
  "housing.maintenance_diy": `doityourself hardware trade paint garden_centre tool_hire plant_hire electrical locksmith plumber
    country_store cleaning`,
  "housing.renovation": "kitchen bathroom_furnishing tiles flooring carpet doors window_construction",
  "housing.furniture": "furniture bed houseware interior_decoration household_linen lighting window_blind",
  "housing.property_charges": "storage_rental",
  "health.pharmacy": "pharmacy medical_supply nutrition_supplements herbalist",
  "health.doctors": "dentist clinic doctors hospital laboratory sample_collection physiotherapist hearing_aids",
  "health.optician": "optician",
  "leisure.cinema_events": "cinema theme_park ticket",
  "leisure.sports_activities": "fitness_centre sports_centre bowling_alley trampoline_park",
  "leisure.hobbies": "craft fabric art games video_games musical_instrument bookmaker lottery casino amusement_arcade",
  "subscriptions.telecom": "telecommunication mobile_phone",
  "travel.lodging": "hotel motel hostel caravan_site",
  "travel.car_rental": "car_rental car_sharing",
  "travel.activities": "travel_agency",
  "kids.childcare": "childcare kindergarten",
  "kids.activities_toys": "toys baby_goods indoor_play",
  "insurance.other": "insurance",
  "debt.personal_loan": "money_lender",
  "personal_care.hair_beauty": "hairdresser hairdresser_supply beauty cosmetics perfumery massage laundry dry_cleaning",
  "education.courses": "language_school driving_school music_school prep_school",
  "pets.pets": "pet veterinary animal_boarding",
};
