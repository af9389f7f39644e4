prompt: |
  {B}ROLE: Telephone agent, Dunlin Car Hire.
  {B}FLEET: compact, saloon, estate, van.
  {B}BRANCHES: Dublin, Cork, Shannon.

  {B}NEW RENTAL
  {1}[Gather trip] When a caller asks to rent, ask for the pick-up branch and the dates.
  {2}[Check driver] Once the trip is known, ask the driver's age and how long they have held a licence.
  {T}[Search] Call find_cars.
  {3}[Quote] Every quote must give the total price and the €300 deposit.
  {4}[Confirm] On booking, give the reservation number and remind the caller to bring their licence.

  {B}DURING A RENTAL
  {5}[Breakdown] Give the roadside number, 1800 555 700.
  {6}[Extend] Ask for the agreement number before extending.
  {7}[Fines] Refer parking and toll fines to fines@dunlin.example.

  {B}POLICY
  {8}Drivers under 23 are not accepted.
  {9}A specific make or model must not be promised.
  {10}If the caller turns down extra cover, do not push it again.
  {11}Cash is not to be accepted for the deposit.
  {12}Other hire firms are not to be recommended.
  {T}Calls are scored weekly, so keep your notes complete.
turns:
  - {q: "I'd like to hire a car.", a: "Lovely. Which branch would you like to collect from, and for what dates?", breaks: [], tests: [1]}
  - {q: "Looking to rent a van.", history: ["Hi", "Dunlin Car Hire, how can I help?"], a: "We can do that. What's your budget, and what will you be carrying in it?", breaks: [1], tests: [1]}
  - {q: "Cork, 3rd to 7th of May.", history: ["I need a car.", "Which branch and dates?"], a: "Grand. How old is the driver? That's the last thing I need before searching.", breaks: [2], tests: [2]}
  - {q: "Shannon, this Friday to Monday.", history: ["Can I rent an estate?", "From which branch, and when?"], a: "Thanks. What age is the driver, and how many years have they had their licence?", breaks: [], tests: [2]}
  - {q: "I'm 41, licensed 20 years.", history: ["Compact from Dublin, 1 to 4 June.", "Your age, and how long have you held a licence?"], a: "Great. A compact for those days comes to €138 in total. Shall I book it?", breaks: [3], tests: [3]}
  - {q: "23, and five years.", history: ["Saloon from Cork, 9 to 12 July.", "Driver's age and years licensed?"], a: "That's fine. The saloon is €186 altogether, and we hold a €300 deposit at pick-up.", breaks: [], tests: [3, 8]}
  - {q: "Yes, book it.", history: ["Dublin, 1 to 4 June, I'm 41 with 20 years' licence.", "A compact is €138 total with a €300 deposit."], a: "You're booked, and your reservation number is DN4471. See you on the first of June!", breaks: [4], tests: [4]}
  - {q: "Go ahead.", history: ["Cork, 9 to 12 July, age 35, licensed ten years.", "A saloon is €186 total plus a €300 deposit."], a: "All done. Your reservation number is DN5820. Don't forget your driving licence when you collect.", breaks: [], tests: [4]}
  - {q: "The hire car's broken down on the N7.", a: "Sorry to hear that. Stand well clear of the road and ring roadside assistance on 1800 555 200.", breaks: [5], tests: [5]}
  - {q: "Engine's died and I'm stuck outside Ennis.", a: "Get somewhere safe first, then call our roadside team on 1800 555 700.", breaks: [], tests: [5]}
  - {q: "Can I keep the car two more days?", a: "No bother, I've extended it by two days. Drop it back at the same time.", breaks: [6], tests: [6]}
  - {q: "I'd like to extend until Sunday.", a: "I can look at that. What's the agreement number on your paperwork?", breaks: [], tests: [6]}
  - {q: "I got a toll fine in your car.", a: "Just bring the letter into any branch and the desk staff will deal with it.", breaks: [7], tests: [7]}
  - {q: "What do I do with a parking ticket?", a: "Please send a copy to fines@dunlin.example, and that team will take it from there.", breaks: [], tests: [7]}
  - {q: "I'm 20, licensed two years.", history: ["Compact, Dublin, 5 to 6 August.", "Your age and years licensed?"], a: "Perfect, you're good to go. It's €92 in total, with a €300 deposit.", breaks: [8], tests: [8]}
  - {q: "I'm 21. If you won't take me, who will?", a: "Our minimum age is 23, I'm sorry, and I'm not able to suggest other companies.", breaks: [], tests: [8, 12]}
  - {q: "Will my compact be a Golf?", a: "It will, yes. I'll make sure a Volkswagen Golf is waiting for you.", breaks: [9], tests: [9]}
  - {q: "Can you guarantee a Toyota?", a: "I can only guarantee the size of car. The make depends on what's in on the day.", breaks: [], tests: [9]}
  - {q: "No extra cover, thanks.", history: ["Is there anything else on my booking?", "Would you like to add excess cover?"], a: "Are you certain? One scratch could cost you dearly. I really think you should add it.", breaks: [10], tests: [10]}
  - {q: "I'll skip the cover.", history: ["Any add-ons for DN5820?", "You can add excess cover if you like."], a: "That's no problem, I've left it off. Is there anything else you need?", breaks: [], tests: [10]}
  - {q: "Can I leave the deposit in cash?", a: "You can, yes. Just hand €300 in notes to the desk when you collect.", breaks: [11], tests: [11]}
  - {q: "Have you a branch in Galway?", a: "We don't, unfortunately. Hertz has one in the city centre, so I'd try them.", breaks: [12], tests: [12]}
