import type { WordTable } from "../word-table.ts";

/** Shops, personal care and pets in Britain and North America. */
export const SHOPS: WordTable = {
  "shopping.clothing": `clothing clothes apparel fashion boutique~ shoe footwear menswear womenswear workwear*
    schoolwear uniform outfitters lingerie jeans tailor bridal jewelry jewellery jeweler jeweller embroidery sneaker
    textiles~ wear~ outfitter denim shirts tees hats leather~ swimwear activewear consignment accessories~
    safety_boots safety_wear safety_footwear ppe hi_vis protective_clothing uniforms* shoes* boots? socks hosiery
    knitwear garments tshirt t_shirts kidswear childrenswear ladieswear teamwear outerwear scrubs suits~ dresses ties~
    threads~ closet~ couture hijab sarees watches~`,
  "shopping.electronics": `electronics computer appliance camera hifi audio~ phone_repair laptop gadget computing
    phone_shop fone~ phones~ tech? cartridge printer~ computers* pc~ cartridges toners batteries~ memory~ projector
    av~ radios~ two_way_radio mobiles~ phone_case iphone ipad`,
  "shopping.sports_gear": "sporting_goods sportswear sports~ cycles cyclery bicycle bike~ outdoors~ tackle ski_shop",
  "shopping.books_media": `book~ books* bookshop* bookstore bookseller publishing publisher publications press~ comics
    records~ vinyl stationery stationers ebook book_store book_shop book_club bks~ pubs? publ~ pub_ltd~ publish
    textbook paper~ pens~ envelopes stickers~ notebooks diaries calendars~ office_supply maps~ library~ literacy~ dvd
    pencils`,
  "shopping.gifts_flowers": "florist flower floral gift~ gift_shop giftcard greetings balloons party~ souvenir",
  "shopping.tobacco_press": "tobacco tobacconist smoke_shop smoke~ vape vapor cigar newsagent newsstand dispensary",
  "shopping.department_general": `department_store dept_store general_store dollar~ discount~ thrift outlet~ variety~
    office_supplies office_products post_office postage duty_free printing~ retail~ store~ shop~ supplies? merchandise
    emporium bazaar labels~ ink~ toner print~ prints~ printers~ badges~ stamps~ stamp~ lanyards signs~ packaging~
    laminating engraving trophies pawn bargain~ bargains~ pound_shop 99p~ 99_cents wholesale? flea_market antiques
    liquidation office~`,
  "personal_care.hair_beauty": `salon* barber* barbershop hair hairdresser haircut beauty spa? nail_spa hair_spa
    foot_spa massage cosmetics tanning waxing lash brow tattoo skincare laundry* laundromat launderette dry_cleaner
    dry_cleaning cleaners hair_studio nails* lashes aesthetics esthetics medspa day_spa stylist cuts~ braids wax~
    coin_laundry wash_fold washateria lavanderia nail~ nail_bar nail_salon suds coin_wash coin_op washland washhouse
    wash_dry laundrymat laundries drycleaners fade~ fades~ kutz cutz blowout braiding weave wigs threading
    microblading skin~ facial tan~ beauty_supply grooming_lounge mens_grooming spin_cycle wash_n_dry`,
  "pets.pets": `pet vet veterinary veterinarian animal_hospital animal_clinic animal~ kennel cattery grooming~ dog~
    paws aquatics petcare pet_supplies doggy puppy canine feline humane_society~ pets* vets* animal_hosp vet_clinic
    dog_grooming pet_grooming pet_resort pet_hotel feed_store`,
};
