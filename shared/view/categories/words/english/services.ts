import type { WordTable } from "../word-table.ts";

/** Health, leisure, subscriptions, children and education in Britain and North America. */
export const SERVICES: WordTable = {
  "health.pharmacy": `pharmacy* pharm chemist drugstore drug drug_store apothecary rx prescription vitamin phcy
    pharma~ supplements~ nutrition~`,
  "health.doctors": `medical med~ clinic hospital hosp dental* dentist dentistry dds dmd orthodontics orthodontist
    doctor physician pediatrics dermatology radiology cardiology orthopedic chiropractic chiropractor physio
    physiotherapy osteopath therapy therapist counseling counselling psychiatry urgentcare surgery healthcare health~
    diagnostics laboratory podiatry obgyn anesthesia imaging~ medicine family_practice pediatric orthopaedic oncology
    urology neurology gastro endodontics periodontics oral_surgery surgical patient ambulance rehab acupuncture
    psychology behavioral labs~ med_ctr hlth~ phys~ md? ortho peds womens_care womens_health med_grp medical_group
    physicians emerg~ emergency_phys pathology anesth derm~ chiro ent? family_med family_care primary_care smiles~
    smile~ dentl orthodontic wellness~ hearing~ mental_health psych~ cardio~ allergy~ spine~ hospitals infirmary nhs~
    copay`,
  "health.health_insurance": "health_insurance health_plan dental_plan medical_insurance medicare",
  "health.optician": `optician optical optometry optometrist eye_care eyewear vision_center eye~ eye_center vision~
    contact_lenses`,
  "leisure.cinema_events": `cinema* cineplex theatre theater movie box_office concert festival museum gallery~ arena~
    stadium opera comedy zoo aquarium amusement theme_park entertainment~ playhouse symphony tix cinemas amphitheater
    fair~ attractions escape_room water_park state_park national_park tickets~ ticket~ karaoke fun_center laser_tag
    mini_golf go_kart karting fairgrounds rodeo`,
  "leisure.sports_activities": `gym* fitness yoga pilates crossfit golf tennis swim swimming bowling bowl~ lanes~
    climbing leisure_centre leisure~ sports_centre sports_club health_club athletic martial_arts karate boxing dance~
    skating football soccer cricket rugby recreation ballet gymnastics jiu_jitsu taekwondo country_club ski~ hockey
    baseball basketball softball racquet pickleball trampoline billiards club_fees fit~ barbell athletics parks_rec
    little_league marina~`,
  "leisure.hobbies": `hobby hobbies craft~ games~ gaming arcade casino* lottery* lotto bet betting sportsbook poker
    bingo yarn fabrics music~ pottery slots wager wagering fantasy_sports racetrack sweepstakes sportsbk bets~
    gun_range tcg lottery_vending`,
  "subscriptions.software_cloud": `software* hosting* webhosting domain cloud~ vpn saas antivirus app~ digital?
    technologies? themes plugin pdf~ web_services io~ domains* ssl licence_key web_host servers~ backup~ apps~ ai~`,
  "subscriptions.telecom": `telecom* telecoms wireless broadband cellular internet~ mobile~ cable~ fiber fibre
    telephone communications~ comms~ topup~ airtime prepaid_wireless pay_go voip sim_only telephony`,
  "subscriptions.news_media": `newspaper magazine news~ gazette tribune herald~ journal chronicle~ times~ magazines*
    newspapers* media? mag~ subscriptions~ observer~ daily_news evening_post periodicals`,
  "subscriptions.memberships": `membership~ dues subscription~ union_dues association? club? credit_report
    credit_score credit_monitoring`,
  "subscriptions.video_streaming": "streaming tv~",
  "kids.childcare": `childcare daycare nursery~ day_nursery preschool babysitter babysitting nanny childminder
    after_school montessori`,
  "kids.school": "school elementary school_district isd pta academy~",
  "kids.activities_toys": "toy toyshop soft_play summer_camp scouts baby~ kids~",
  "education.courses": `university univ college tuition tutoring tutor course~ training~ driving_school education~
    learning~ lessons conservatory institute~ teaching~ bursar community_college exam~ comm_college tech_college
    univ_of student_acct state_univ seminary`,
};
