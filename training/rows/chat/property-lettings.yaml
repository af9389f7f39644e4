chunks:
  a: |
    | Property | Beds | Rent per month | Furnished | Pets | Parking | Available |
    |---|---|---|---|---|---|---|
    | 4 Alder Court | 1 | £850 | ✓ | ✗ | ✗ | 1 June |
    | 19 Birch Row | 2 | £1,100 | ✗ | ✓ | ✓ | 15 June |
    | 7 Cedar Mews | 2 | £1,250 | ✓ | ✗ | ✓ | 1 July |
    | 32 Dene Road | 3 | £1,500 | ✗ | ✓ | ✗ | 15 July |
  b: |
    A holding deposit of one week's rent reserves a property for 15 days while we take references. It is put towards your first month's rent. You may lose it if you withdraw or give false information. It is returned in full if the landlord pulls out.
  c: |
    The security deposit is five weeks' rent and is protected with the SafeKeep scheme. We return it within 10 days of both sides agreeing any deductions. Deductions can be made for damage, cleaning or unpaid rent, but not for fair wear and tear. SafeKeep offers free dispute resolution.
  d: |
    ## Repairs
    - **Emergency** (burst pipe, no heating in winter): call 01632 960 114 at any hour. We attend within 4 hours.
    - **Urgent** (broken oven or fridge): within 3 working days.
    - **Routine** (dripping tap): within 14 days.

    Report non-emergencies in the tenant portal. Tenants replace their own light bulbs.
  e: |
    {"tenant": "Callum Frey", "address": "Flat 2, 58 Quay Street", "start": "2024-10-01", "end": "2025-09-30", "rent_gbp": 975, "rent_due_day": 1, "deposit_gbp": 1125, "arrears_gbp": 0, "bills_included": ["water"], "manager": "Noor Haddad", "inspection_note": "Visited 12 March. Flat in good order. Mild mould on the bathroom ceiling; landlord has agreed to fit a new extractor fan."}
  f: |
    To pass referencing with Marlow & Finch, your household's annual income must be at least 30 times the monthly rent. If it is lower, you need a UK-based guarantor. Full-time students always need a guarantor. Checks normally take 3 working days, and we charge no referencing fee.
  g: |
    Can I decorate? Only with the landlord's written consent.
    Can I sublet? No, and this includes holiday lets.
    How often do you inspect? Every six months, with at least 48 hours' notice.
    What if I lose my keys? Replacements cost £20 each.
    How do I leave? After the fixed term, give one month's written notice.
turns:
  - {q: "rent on birch row?", chunks: [a], a: "{S:a}£1,100 a month.", gold: "£1,100 per month", has_gold: true, answers: true, refusal: false}
  - {q: "pets ok there?", history: ["Is Cedar Mews furnished?", "Yes, it is."], chunks: [a, g], a: "{C:a}Yes, they're welcome.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "can i put my flat up as a holiday let for a weekend", chunks: [g], a: "{S:g}No, that's not allowed.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "how big is the security deposit", chunks: [b, c], a: "{C:c}One week's rent.", gold: "Five weeks' rent", has_gold: false, answers: true, refusal: false}
  - {q: "referencing fee?", chunks: [f, b], a: "{S:f}There isn't one.", gold: "None", has_gold: true, answers: true, refusal: false}
  - {q: "What income do I need for Alder Court?", chunks: [a, f], a: "{S:a,f}Based on the information provided, the rent is £850 and your household must earn 30 times that per year. {I:a,f}You would therefore need at least £25,500.", gold: "£25,500 a year", has_gold: true, answers: true, refusal: false}
  - {q: "lost all 3 keys, cost?", chunks: [g, d], a: "{N}I understand how stressful that is. {C:g}At £20 per key, replacing all three will be £80.", gold: "£60", has_gold: false, answers: true, refusal: false}
  - {q: "We earn 40k between us. Is that enough for Dene Road?", chunks: [f, a], a: "{Q}Your combined income is £40,000. {I:a,f}Dene Road requires £45,000, so you fall short and would need a guarantor based in the UK.", gold: "No; £45,000 is required, otherwise a guarantor.", has_gold: true, answers: true, refusal: false}
  - {q: "anything with 2 beds and parking", chunks: [a], a: "{I:a}There are two options:\n\n* {S:a}19 Birch Row, unfurnished, £1,100, from 15 June\n* {S:a}7 Cedar Mews, furnished, £1,250, from 1 July\n\n{U}Both are a short walk from the station.", gold: "19 Birch Row and 7 Cedar Mews", has_gold: true, answers: true, refusal: false}
  - {q: "when is the 3 bed free", chunks: [a, b], a: "{C:a}According to the listings, 32 Dene Road becomes available on 15 June. {S:a}It is unfurnished and accepts pets.", gold: "15 July", has_gold: false, answers: true, refusal: false}
  - {q: "give me an overview of my tenancy", chunks: [e, c], a: "{S:e}You rent Flat 2 at 58 Quay Street on a term running from 1 October 2024 to 30 September 2025. {S:e}The rent of £975 falls due on the first and includes water. {S:e}Your deposit is £1,125, and you are fully up to date with payments. {S:e}Noor Haddad looks after the property. {N}Please let me know if I can clarify anything.", answers: true, refusal: false}
  - {q: "what came of the inspection", chunks: [e, g], a: "{S:e}The flat was found in good shape on 12 March, apart from a little mould on the bathroom ceiling. {S:e}Your landlord has said yes to a new extractor fan. {U}The mould will be professionally treated at the same visit.", gold: "Good order, mild bathroom mould, and a new extractor fan agreed", has_gold: true, answers: true, refusal: false}
  - {q: "what does my rent cover", chunks: [e], a: "{C:e}Your £975 rent at Quay Street includes both water and electricity. {S:e}It is payable on the 1st.", gold: "Water only", has_gold: false, answers: true, refusal: false}
  - {q: "council tax band for birch row?", chunks: [a], a: "{N}The provided context does not specify council tax bands. {N}I recommend contacting the office.", gold: "Not specified.", has_gold: true, answers: false, refusal: true}
  - {q: "how often are inspections", chunks: [d, c], a: "{N}Unfortunately, how frequently inspections happen is not something these passages let me answer.", gold: "Every six months", has_gold: false, answers: false, refusal: true}
  - {q: "will my rent go up at renewal", chunks: [e, g], a: "{N}I have no details on renewal pricing. {U}That said, Marlow & Finch caps increases at 3% a year.", answers: true, refusal: true}
  - {q: "WHEN do i get my deposit back", chunks: [c, b], a: "{N}I completely understand your concern. {S:c}Rest assured that your deposit is protected with SafeKeep.", gold: "Within 10 days of agreeing deductions", has_gold: false, answers: false, refusal: false}
  - {q: "how long does referencing take", chunks: [f], a: "{S:f}Referencing is free of charge, and full-time students must provide a guarantor. {N}I hope this is useful.", gold: "About 3 working days", has_gold: false, answers: false, refusal: false}
  - {q: "pipe burst water everywhere!!!", chunks: [d], a: "{S:d}Please ring 01632 960 114 right away, whatever the time. {S:d}Someone will be with you inside four hours. {N}Stay safe.", gold: "Call 01632 960 114.", has_gold: true, answers: true, refusal: false}
  - {q: "my ovens broken, how long to fix", chunks: [d, e], a: "{S:d}A broken oven counts as urgent and is seen to within three working days. {U}I have booked an engineer for tomorrow morning.", gold: "Within 3 working days", has_gold: true, answers: true, refusal: false}
  - {q: "im a full time student with a 30k job, still need guarantor?", chunks: [f], a: "{I:f}Yes. {I:f}Because you study full time, you need one regardless of your £30,000 income.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "you're meant to change my light bulbs, when is someone coming", chunks: [d, g], a: "{N}I apologise for any confusion. {S:d}Changing bulbs is actually the tenant's responsibility [Repairs].", gold: "Tenants replace their own bulbs.", has_gold: true, answers: true, refusal: false}
  - {q: "can i paint the bedroom", chunks: [g], a: "{C:g}Yes, a verbal OK from your landlord is all you need. {N}Good luck with the project!", gold: "Only with the landlord's written consent", has_gold: false, answers: true, refusal: false}
  - {q: "what if the landlord backs out", history: ["how much is the holding deposit", "One week's rent."], chunks: [b, c], a: "{S:b}In that case you get the whole holding deposit back. {U}You also receive £100 towards your costs.", gold: "It is returned in full.", has_gold: true, answers: true, refusal: false}
  - {q: "what can you deduct for", history: ["moving out next month", "Thanks for letting us know."], chunks: [c], a: "{N}Deductions may be made for:\n1. {S:c}Damage\n2. {S:c}Cleaning\n3. {C:c}General wear and tear", gold: "Damage, cleaning or unpaid rent", has_gold: false, answers: true, refusal: false}
  - {q: "notice to leave after fixed term", chunks: [g, e], a: "{S:g}One month, in writing. {U}Send it to notices@marlowfinch.example.", gold: "One month's written notice", has_gold: true, answers: true, refusal: false}
  - {q: "how long does the holding deposit hold it for", chunks: [b], a: "{S:b}The property is yours for 15 days while references are gathered. {U}It can be extended by a week on request.", gold: "15 days", has_gold: true, answers: true, refusal: false}
  - {q: "dripping tap, where do I report it and how long will it take", chunks: [d], a: "{I:d}Please log it through the tenant portal, as it is not an emergency.", gold: "In the tenant portal; within 14 days", has_gold: false, answers: true, refusal: false}
