# Answers about the demo households on 2026-12-25, written by a language model in a chat's style. `{{!…}}` is the one
# wrong figure of an answer; tests/support/filled-answers.ts explains the placeholders.
calls:
  run: { name: runway, arguments: {} }
  avg: { name: category_averages, arguments: { months: 6 } }
  now: { name: budget_status, arguments: {} }
  flow: { name: cashflow, arguments: { months: 4 } }
  nov: { name: spending_by_category, arguments: { month: 2026-11 } }
  oct: { name: spending_by_category, arguments: { month: 2026-10 } }
  bud: { name: budget_status, arguments: { month: 2026-11 } }
  rec: { name: recurring, arguments: {} }
  fc: { name: forecast, arguments: {} }
  safe: { name: safe_to_spend, arguments: {} }
  nw: { name: net_worth, arguments: {} }
  loans: { name: loans_overview, arguments: {} }
  acc: { name: accounts, arguments: {} }
  goals: { name: goals, arguments: {} }
  price: { name: price_changes, arguments: {} }
  year: { name: year_review, arguments: { year: 2025 } }
  review: { name: monthly_review, arguments: { month: 2026-11 } }
  cmp: { name: query_totals, arguments: { month: 2026-11, group_by: category, compare: previous } }
  who: { name: query_totals, arguments: { month: 2026-11, group_by: member } }
  shops:
    {
      name: query_totals,
      arguments: { date_from: 2026-09-01, date_to: 2026-11-30, group_by: merchant, category: food.groceries },
    }
  food:
    {
      name: query_totals,
      arguments: { date_from: 2026-09-01, date_to: 2026-11-30, group_by: month, category: food.groceries },
    }

en-US:
  - "October: ${{!money flow.months[2026-10].spending}} in, and November: ${{money flow.months[2026-11].spending}} out."
  - "In 90 days you should have ${{!money fc.minimum.balance}}."
  - "The forecast starts at ${{money fc.booked_balance}} and ends at ${{money fc.end.balance}}."
  - "Spending fell ${{!money cmp.compared.difference}} in November."
  - "Dropping Netflix and Spotify would save ${{money rec.series[Netflix].yearly_amount + rec.series[Spotify].yearly_amount}} a year."
  - "Car repairs drove November to ${{money nov.total}}."
  - "In October you forked out ${{!money flow.months[2026-10].income}}."
  - "Netflix has gone up to ${{!money price.changes[Netflix].before}}."
  - "Netflix cost ${{money price.changes[Netflix].before}} before the hike, and ${{money price.changes[Netflix].after}} after the hike."
  - "| Budget | Limit / spent |\n|---|---|\n| Groceries | ${{whole bud.budgets[food.groceries].monthly}} / ${{money bud.budgets[food.groceries].spent}} |"
  - "| Budget | Spent / left |\n|---|---|\n| Groceries | ${{money bud.budgets[food.groceries].spent}} / ${{!whole bud.budgets[food.groceries].monthly}} |"
  - "You missed the grocery budget by ${{!whole bud.budgets[food.groceries].monthly}} in November."
  - "You missed the grocery budget by ${{money bud.budgets[food.groceries].remaining}} in November."
  - "November came to ${{money nov.total}}, and ${{money nov.groups[food].total}} of it was food."
  - "Food is the one to watch. It reached ${{money nov.groups[food].total}} with groceries and restaurants included."
  - "The mechanic charged ${{!money nov.categories[transport.fuel].total}} in November."
  - "On average, groceries cost you ${{!money nov.categories[food.groceries].total}}. Fuel averages ${{money avg.categories[transport.fuel].monthly_average}}."
  - "In November groceries cost ${{!money avg.categories[food.groceries].monthly_average}}, and fuel ${{money nov.categories[transport.fuel].total}}."
  - "The bare necessities take ${{money run.essential_spending}} a month, and a normal month ${{money run.usual_spending}}."
  - "The bare necessities take ${{!money run.usual_spending}} a month."
  - "Without touching your savings you could last {{!tenths run.with_savings.months_usual}} months."
  - "Counting savings, you could last {{tenths run.with_savings.months_usual}} months, or {{tenths run.with_savings.months_essential}} months on essentials."
  - "You have spent ${{!money now.budgets[food.groceries].projected}} on groceries so far."
  - "Groceries stand at ${{money now.budgets[food.groceries].spent}} so far, and are heading for ${{money now.budgets[food.groceries].projected}}."
  - "Over October and November you earned ${{money flow.months[2026-10].income + flow.months[2026-11].income}} and spent ${{money flow.months[2026-10].spending + flow.months[2026-11].spending}}. November was the harder month: you ended it ${{money flow.months[2026-11].net}} in the red."
  - "**Short answer:** yes. You can safely spend **${{money safe.daily_budget}} a day**, which is ${{money safe.this_week.amount}} for this week and ${{money safe.until_payday.amount}} until payday. Checking holds ${{money safe.spendable_balance}} right now."
  - "You can spend **${{!money safe.until_payday.amount}}** this week without touching savings, or ${{money safe.daily_budget}} per day."
  - "## Net worth: ${{money nw.net_worth}}\n\n| | Amount |\n|---|---:|\n| Assets | ${{money nw.assets}} |\n| Debts | ${{money nw.liabilities}} |\n\nYour savings account (${{money nw.items[account-savings].value}}) is a big part of that."
  - "Your net worth stands at **${{!money nw.assets}}**, after ${{money nw.liabilities}} of debt."
  - "Here's where things stand:\n\n- **Checking:** ${{money acc.accounts[checking].balance}}\n- **Savings:** ${{money acc.accounts[savings].balance}}\n- **Cards**\n  - account-cards-3: ${{money acc.accounts[account-cards-3].owed}} owed\n  - account-cards-4: ${{money acc.accounts[account-cards-4].owed}} owed\n\nIf you paid both cards today, you'd have ${{money acc.totals.0.cash - acc.totals.0.owed}} left of your ${{money acc.totals.0.cash}}."
  - "You owe ${{!money acc.accounts[account-cards-4].owed}} on account-cards-3, and ${{money acc.totals.0.owed}} across both cards."
  - "Your checking account has ${{!money acc.accounts[savings].balance}} in it, so the holidays are covered."
  - "Heads up: account-main-1 is at ${{money fc.accounts.0.booked_balance}} today, but it's projected to dip to ${{money fc.accounts.0.minimum.balance}} before spring. Across all accounts you should still finish near ${{hundreds fc.end.balance}}."
  - "Your lowest point over the next three months should be about ${{!whole fc.accounts.0.booked_balance}} in account-main-1."
  - "Groceries went from ${{money cmp.groups[food.groceries].compared.total}} in October to ${{money cmp.groups[food.groceries].total}} in November, a difference of ${{money cmp.groups[food.groceries].compared.difference}}. Overall spending was up {{whole cmp.compared.change_pct}}%."
  - "Good news! You spent ${{!money cmp.compared.difference}} less in November than in October."
  - "| Category | Oct | Nov |\n|---|---|---|\n| Groceries | ${{money cmp.groups[food.groceries].compared.total}} | ${{money cmp.groups[food.groceries].total}} |\n| Fuel | ${{!money cmp.groups[transport.fuel].total}} | ${{whole cmp.groups[transport.fuel].total}} |"
  - "November cost you ${{money nov.total - oct.total}} more than October (${{money nov.total}} vs. ${{money oct.total}}), a jump of {{whole nov.total / oct.total - 1 * 100}}%. The car repair alone was ${{money nov.categories[transport.car_maintenance].total}}."
  - "Groceries and restaurants together came to ${{money nov.categories[food.groceries].total + nov.categories[food.restaurants].total}} last month. Rent, at ${{whole nov.categories[housing.rent].total}}, took {{whole nov.categories[housing.rent].total / nov.not_counted.income * 100}}% of your income."
  - "Groceries and restaurants together came to ${{!money nov.categories[food.groceries].total + nov.categories[transport.fuel].total}} last month."
  - "You still owe ${{money loans.loans.0.capital_due}} on liability-1 at {{money loans.loans.0.rate_pct}}%. You pay ${{money loans.loans.0.monthly_payment}} a month, with ${{money loans.loans.0.interest_left}} of interest still to come."
  - "**liability-1**\n- Remaining balance: ${{!money loans.loans.1.capital_due}}\n- Monthly payment: ${{money loans.loans.0.monthly_payment}}"
  - "Netflix costs you ${{!whole rec.series[Netflix].yearly_amount}} a month, which is worth a second look."
  - "Your fixed costs run to roughly ${{hundreds rec.totals.0.monthly_spending}}/month (about ${{thousands rec.totals.0.yearly_spending}}k a year). Rent is ${{whole rec.series[housing.rent].expected_amount}} of that, and Toyota Financial takes ${{money rec.series[Toyota].expected_amount}}."
  - {
      question: "How much did we spend on groceries in November?",
      text: "You spent **${{!money oct.categories[food.groceries].total}}**, across {{whole nov.categories[food.groceries].transaction_count}} purchases.",
    }
  - { question: "What did groceries cost in November?", text: "You spent ${{!money nov.total}}." }
  - "In 2025 you brought in ${{whole year.totals.income}} and spent ${{whole year.totals.spending}}. March was typical, at ${{whole year.months[2025-03].spending}}."
  - "In March 2025 you spent ${{!whole year.totals.spending}}."
  - "You spend ${{!money food.total}} a month on groceries on average."
  - "You've saved ${{!money goals.goals.0.remaining}} toward your ${{whole goals.goals.0.target}} goal. Keep going!"
  - "November was an expensive one. Income held steady at ${{money flow.months[2026-11].income}}, but spending climbed to ${{money flow.months[2026-11].spending}}, so you dipped into savings by ${{money flow.months[2026-11].net}}. For comparison, October's outgoings were ${{money flow.months[2026-10].spending}}."
  - "## Where November's ${{whole nov.total}} went\n\n**Fixed costs**\n- Rent: ${{whole nov.categories[housing.rent].total}}\n- Car payment: ${{money nov.categories[transport.car_loan_lease].total}}\n\n**Everyday**\n- Food: ${{money nov.groups[food].total}}, of which groceries were ${{money nov.categories[food.groceries].total}}\n- Gas: ${{money nov.categories[transport.fuel].total}}\n\n**One-off**\n- The mechanic: ${{money nov.categories[transport.car_maintenance].total}}\n\nWithout that repair, you'd have spent ${{money nov.total - nov.categories[transport.car_maintenance].total}}."
  - "Your grocery budget is ${{whole bud.budgets[food.groceries].monthly}} and you've gone through ${{money bud.budgets[food.groceries].spent}}, which puts you ${{money bud.budgets[food.groceries].remaining}} above it. That's {{whole bud.budgets[food.groceries].used_pct}}% of the plan."
  - "Groceries: ${{money bud.budgets[food.groceries].spent}} / ${{whole bud.budgets[food.groceries].monthly}} (over by ${{money bud.budgets[food.groceries].remaining}})"
  - "You blew past the grocery budget, spending ${{money bud.budgets[food.groceries].spent}} instead of ${{whole bud.budgets[food.groceries].monthly}}."
  - "Groceries went over budget at ${{money bud.budgets[food.groceries].spent}} last month."
  - "| | October | November | Change |\n|---|---|---|---|\n| Income | ${{money flow.months[2026-10].income}} | ${{money flow.months[2026-11].income}} | −${{money flow.months[2026-10].income - flow.months[2026-11].income}} |\n| Spending | ${{money flow.months[2026-10].spending}} | ${{money flow.months[2026-11].spending}} | +${{money flow.months[2026-10].spending - flow.months[2026-11].spending}} |\n| Savings rate | -{{tenths flow.months[2026-10].savings_rate_pct}}% | -{{tenths flow.months[2026-11].savings_rate_pct}}% | |"
  - "Your next paycheck of ${{money rec.series[income.salary].expected_amount}} lands on December 31, just before rent (${{whole rec.series[housing.rent].expected_amount}}) goes out on January 4. Netflix will charge ${{money rec.series[Netflix].expected_amount}} on the 28th."
  - "Cancelling Netflix would save you ${{money rec.series[Netflix].expected_amount}} a month, or ${{money rec.series[Netflix].yearly_amount}} over a year."
  - "You have ${{money acc.accounts[savings].balance}} saved, and your credit card debt is ${{money acc.totals.0.owed}}. Paying that off from savings would leave ${{money acc.accounts[savings].balance - acc.totals.0.owed}}."
  - "So far this month you've spent ${{money flow.months[2026-12].spending}}, compared to ${{money flow.months[2026-11].spending}} for all of last month. You typically earn around ${{hundreds flow.complete_months.average_income}} and spend about ${{hundreds flow.complete_months.average_spending}}."
  - "Your biggest expense in November wasn't rent (${{whole nov.categories[housing.rent].total}}) but the car: ${{money nov.groups[transport].total}} in all, including ${{money nov.categories[transport.fuel].total}} of gas."
  - "Of the ${{money flow.months[2026-11].income}} you earned in November, ${{whole nov.categories[housing.rent].total}} went to rent and ${{money nov.categories[food.groceries].total}} to groceries. You also moved ${{whole flow.months[2026-11].saved}} into savings."
  - "Spending was higher in November (${{money nov.total}}) than in October (${{money oct.total}}). Groceries explain little of it: ${{money oct.categories[food.groceries].total}} → ${{money nov.categories[food.groceries].total}}."
  - {
      question: "How does November compare with October?",
      text: "You spent ${{money nov.total}}, up from ${{money oct.total}}.\n\n- **Groceries:** ${{money nov.categories[food.groceries].total}} (was ${{money oct.categories[food.groceries].total}})\n- **Fuel:** ${{money nov.categories[transport.fuel].total}} vs ${{money oct.categories[transport.fuel].total}}",
    }
  - "November at a glance:\n\n* 🛒 Groceries — ${{money nov.categories[food.groceries].total}}\n* ⛽ Fuel — ${{!money oct.categories[transport.fuel].total}}\n* 🏠 Rent — ${{whole nov.categories[housing.rent].total}}"
  - "Let's look at November. Your grocery run added up quickly, to ${{!money oct.categories[food.groceries].total}}, while fuel stayed modest at ${{money nov.categories[transport.fuel].total}}."
  - "You managed to put away ${{!money flow.months[2026-11].income}} in November, on spending of ${{money flow.months[2026-11].spending}}."
  - "Your paychecks brought your November total to ${{!money flow.months[2026-11].spending}} of income."
  - "Groceries made up {{!tenths nov.groups[food].share_pct}}% of November's spending."
  - "Fuel cost ${{!money nov.categories[transport.fuel].total}} in October and ${{whole nov.categories[transport.fuel].total}} in November."
  - "You made {{!whole nov.categories[food.groceries].transaction_count +3}} purchases at the supermarket in November."
  - "**Groceries** are the one to watch. The budget was ${{whole bud.budgets[food.groceries].monthly}}. You ended up spending ${{!money bud.budgets[food.restaurants].spent}}."
  - "You ended November with a surplus of ${{!money flow.months[2026-11].net}}."
  - "Toyota Financial is your biggest bill after rent, at ${{!whole rec.series[housing.rent].expected_amount}} a month."
  - "The restaurant budget held: just ${{money bud.budgets[food.restaurants].spent}} against ${{whole bud.budgets[food.restaurants].monthly}}. You stayed within budget on restaurants (${{money bud.budgets[food.restaurants].spent}})."
  - "You have a card bill of ${{money acc.accounts[account-cards-3].owed}}, and your salary covers it at ${{money rec.totals.0.monthly_income}} a month."
  - "Take out the ${{money nov.categories[transport.car_maintenance].total}} car repair and November was ${{money nov.total - nov.categories[transport.car_maintenance].total}}."
  - "You spent ${{!money nov.groups[housing].total}} in November."
  - "Compared with October, groceries crept up to ${{!money oct.categories[food.groceries].total}}, out of ${{money nov.total}}."

fr-FR:
  - "### Novembre en bref\n\n- **Revenus :** {{money flow.months[2026-11].income}} €\n- **Dépenses :** {{money flow.months[2026-11].spending}} €\n- **Solde :** −{{money flow.months[2026-11].net}} €\n\nC'est mieux qu'en octobre, où il manquait {{money flow.months[2026-10].net}} €."
  - "### Novembre en bref\n\n- **Revenus :** {{money flow.months[2026-11].income}} €\n- **Dépenses :** {{!money flow.months[2026-10].spending}} €"
  - "De septembre à novembre, vos courses ont coûté {{money shops.total}} €, dont {{money shops.groups[Carrefour].total}} € chez Carrefour ({{whole shops.groups[Carrefour].share_pct}} %) et {{money shops.groups[Lidl].total}} € chez Lidl. Le panier moyen est de {{money shops.average}} €."
  - "Vous avez dépensé {{!money shops.total}} € chez Carrefour en trois mois."
  - "| Enseigne | Total | Panier moyen |\n|---|---|---|\n| Carrefour | {{money shops.groups[Carrefour].total}} € | {{money shops.groups[Carrefour].average}} € |\n| Super U | {{money shops.groups[Super U].total}} € | {{!money shops.groups[E.Leclerc].average}} € |"
  - "Spotify est passé de {{money price.changes[Spotify].before}} € à {{money price.changes[Spotify].after}} € en janvier, soit une hausse de {{tenths price.changes[Spotify].change_pct}} % et {{whole price.changes[Spotify].yearly_impact}} € de plus par an."
  - "Spotify vous coûte désormais {{!money price.changes[Spotify].before}} € par mois."
  - "Il vous reste {{money loans.totals.0.capital_due}} € à rembourser au total, pour {{money loans.totals.0.monthly_payments}} € de mensualités. Sur liability-2, les intérêts restants s'élèvent à {{money loans.loans[liability-2].interest_left}} €."
  - "Pour liability-2, le capital restant dû est de {{!money loans.loans[liability-2].interest_left}} €."
  - "Vous avez dépassé votre budget courses de {{money bud.budgets[food.groceries].remaining}} € en novembre : {{money bud.budgets[food.groceries].spent}} € dépensés pour {{whole bud.budgets[food.groceries].monthly}} € prévus."
  - "Bonne nouvelle : il vous reste {{!money bud.budgets[food.groceries].remaining}} € sur le budget courses de novembre."
  - "Sur votre livret, vous avez {{money acc.accounts[savings].balance}} €, et {{money acc.accounts[account-main-1].balance}} € sur le compte courant. En tout, près de {{hundreds acc.totals.0.cash}} €."
  - "Le mois dernier, le logement a pesé environ {{!hundreds nov.groups[food].total}} €, loin devant les transports ({{whole nov.groups[transport].total}} €)."
  - "Vos courses : {{money food.groups[2026-09].total}} € en septembre, {{money food.groups[2026-10].total}} € en octobre et {{money food.groups[2026-11].total}} € en novembre, soit {{money food.complete_periods.average_total}} € par mois en moyenne."
  - "En novembre, vous avez gagné {{money flow.months[2026-11].income}} € pour {{money flow.months[2026-11].spending}} € de dépenses : le mois se termine donc à −{{money flow.months[2026-11].net}} €, malgré {{whole flow.months[2026-11].saved}} € mis de côté."
  - "Le crédit immobilier ({{money nov.categories[housing.mortgage].total}} €) reste votre plus grosse charge fixe. Viennent ensuite Boulanger, avec un achat de {{money nov.top_merchants[Boulanger].total}} €, puis Carrefour à {{money nov.top_merchants[Carrefour].total}} €."
  - "Sur un budget de {{whole bud.budgets[food.groceries].monthly}} €, les courses ont atteint {{money bud.budgets[food.groceries].spent}} €, soit {{money bud.budgets[food.groceries].remaining}} € de trop."
  - "Vos dépenses ont baissé de {{money cmp.compared.difference}} € entre octobre et novembre (−{{tenths cmp.compared.change_pct}} %), passant de {{money cmp.compared.total}} € à {{money cmp.total}} €."
  - "Côté restaurants, vous avez déjà consommé {{!whole bud.budgets[food.restaurants].monthly}} € en novembre."
  - "Votre salaire et vos autres rentrées totalisent {{!money flow.months[2026-11].spending}} € en novembre."

de-DE:
  - "Im November habt ihr **{{money nov.total}} €** ausgegeben. Die größten Posten:\n\n1. Wohnen: {{money nov.groups[housing].total}} €\n2. Lebensmittel: {{money nov.categories[food.groceries].total}} €\n3. Elektronik: {{money nov.categories[shopping.electronics].total}} €\n\nZusammen sind das rund {{hundreds nov.groups[housing].total + nov.categories[food.groceries].total + nov.categories[shopping.electronics].total}} €."
  - "Dein Lebensmittelbudget liegt bei {{!money bud.budgets[food.groceries].spent}} €. Im November hast du es um {{money bud.budgets[food.groceries].remaining}} € überschritten."
  - "Von deinem Lebensmittelbudget von {{whole bud.budgets[food.groceries].monthly}} € hast du im November {{money bud.budgets[food.groceries].spent}} € ausgegeben, also {{whole bud.budgets[food.groceries].used_pct}} %."
  - "Die Ausgaben sind von {{money flow.months[2026-10].spending}} € im Oktober auf {{money flow.months[2026-11].spending}} € im November gesunken, also um {{money flow.months[2026-10].spending - flow.months[2026-11].spending}} €."
  - "Im November sind die Ausgaben gegenüber Oktober um {{!money flow.months[2026-10].spending - flow.months[2026-11].spending}} € gestiegen."
  - "| Monat | Einnahmen | Ausgaben |\n|---|---|---|\n| September | {{whole flow.months[2026-09].income}} € | {{whole flow.months[2026-09].spending}} € |\n| Oktober | {{!whole flow.months[2026-10].spending}} € | {{money flow.months[2026-10].spending}} € |"
  - "Euer Nettovermögen beträgt {{money nw.net_worth}} €. Dem Vermögen von {{money nw.assets}} € stehen Schulden von {{money nw.liabilities}} € gegenüber."
  - "Eure Schulden betragen insgesamt {{!money nw.net_worth}} €."
  - "Bei Carrefour waren es von September bis November {{money shops.groups[Carrefour].total}} €, bei Lidl nur {{!money shops.groups[E.Leclerc].total}} €."
  - "Harmonie Mutuelle kostet monatlich {{money rec.series[Harmonie].expected_amount}} €, aufs Jahr gerechnet {{whole rec.series[Harmonie].yearly_amount}} €. Spotify schlägt mit {{money rec.series[Spotify].expected_amount}} € zu Buche."
  - "**Oktober**\n\nFür Lebensmittel gingen {{money oct.categories[food.groceries].total}} € weg.\n\n**November**\n\nEs war ein teurer Monat. Fürs Tanken habt ihr {{!money oct.categories[transport.fuel].total}} € bezahlt, insgesamt {{money nov.total}} €."
  - "Am 25. Dezember liegen {{money acc.accounts[account-main-1].balance}} € auf dem Girokonto und ca. {{hundreds acc.accounts[savings].balance}} € auf dem Sparkonto."
  - "Im November kamen {{money flow.months[2026-11].income}} € herein, ausgegeben habt ihr {{money flow.months[2026-11].spending}} €. Unterm Strich bleibt ein Minus von {{money flow.months[2026-11].net}} €."
  - "Mit {{money nov.categories[food.groceries].total}} € waren Lebensmittel im November der größte Posten, gefolgt von der Baufinanzierung mit {{money nov.categories[housing.mortgage].total}} €. Allein bei Carrefour habt ihr {{money nov.top_merchants[Carrefour].total}} € gelassen."
  - "Beim Essen liegt ihr {{money bud.budgets[food.groceries].remaining}} € über dem Budget ({{money bud.budgets[food.groceries].spent}} € statt {{whole bud.budgets[food.groceries].monthly}} €)."
  - "Die Restschuld für liability-2 beträgt {{money loans.loans[liability-2].capital_due}} € bei {{money loans.loans[liability-2].rate_pct}} % Zinsen und einer Rate von {{money loans.loans[liability-2].monthly_payment}} €."
  - "Im Oktober blieben {{!money flow.months[2026-10].income}} € übrig."
  - "Für Restaurantbesuche sind im November noch {{!money bud.budgets[food.restaurants].spent}} € frei."

it-IT:
  - "A novembre sono entrati {{money review.cash_flow.income}} € e ne sono usciti {{money review.cash_flow.spending}} €. Di solito spendete circa {{hundreds review.usual.spending}} € al mese."
  - "A novembre avete speso {{!money review.usual.spending}} €, a fronte di entrate per {{money review.cash_flow.income}} €."
  - "**Spesa alimentare**\n\n- Settembre: {{money food.groups[2026-09].total}} €\n- Ottobre: {{money food.groups[2026-10].total}} €\n- Novembre: {{money food.groups[2026-11].total}} €\n- **Totale:** {{money food.total}} €"
  - "**Spesa alimentare**\n\n- Settembre: {{money food.groups[2026-09].total}} €\n- Ottobre: {{money food.groups[2026-10].total}} €\n- Novembre: {{money food.groups[2026-11].total}} €\n- **Totale:** {{!money food.total +100}} €"
  - "Per i ristoranti avevate un budget di {{whole bud.budgets[food.restaurants].monthly}} € e avete speso {{!money bud.budgets[food.restaurants].remaining}} €."
  - "Dal conto comune sono usciti {{money who.groups[joint].total}} €, cioè il {{whole who.groups[joint].share_pct}}% dei {{money who.total}} € spesi a novembre."
  - "A novembre adult-2 ha speso {{!money who.groups[joint].total}} €."
  - "Il vostro patrimonio netto è di circa {{hundreds nw.net_worth}} €, con debiti per {{whole nw.liabilities}} €."
  - "Le spese ricorrenti ammontano a {{!money rec.totals.0.monthly_spending}} € all'anno."
  - "Rispetto a ottobre ({{money cmp.compared.total}} €), a novembre le uscite sono scese a {{money cmp.total}} €: il {{tenths cmp.compared.change_pct}}% in meno."
  - "A novembre le uscite sono aumentate del {{!tenths cmp.compared.change_pct}}% rispetto a ottobre."
  - "Avete messo da parte {{money goals.goals.0.saved}} € su {{whole goals.goals.0.target}} €: mancano {{money goals.goals.0.remaining}} €."
  - "A novembre avete speso {{money nov.categories[food.groceries].total}} € per la spesa, {{money nov.categories[housing.mortgage].total}} € di mutuo e {{money nov.categories[transport.fuel].total}} € di benzina, per un totale mensile di {{money nov.total}} €."
  - "La spesa da Carrefour è costata {{money shops.groups[Carrefour].total}} € tra settembre e novembre, contro i {{money shops.groups[Lidl].total}} € da Lidl."
  - "Sul conto corrente ci sono {{!money acc.accounts[savings].balance}} €."
  - "A ottobre lo stipendio e le altre entrate sono arrivati a {{!money flow.months[2026-10].spending}} €."
