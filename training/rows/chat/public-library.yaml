chunks:
  a: |
    | Item | Loan period | Limit | Late fee per day | Renewable |
    |---|---|---|---|---|
    | Books | 21 days | 30 | $0.10 | ✓ |
    | Audiobooks on CD | 21 days | 10 | $0.20 | ✓ |
    | DVDs | 7 days | 5 | $0.50 | ✓ |
    | Museum passes | 3 days | 1 | $5.00 | ✗ |
  b: |
    Cards at Elmsworth Public Library are free for anyone who lives, works or studies in the county. Others pay $40 a year. Bring photo ID and proof of address. Children under 14 need a parent's signature. Cards must be renewed every three years, and a replacement costs $2.
  c: |
    **Central Library**, 200 Orchard Avenue. Open Monday to Friday 9am to 8pm, Saturday 10am to 5pm and Sunday 1pm to 5pm. Central has six study rooms, bookable for up to two hours a day, and the local history archive. Toddler story time is on Wednesdays at 10:30am.
  d: |
    **Riverside Branch**, 12 Ferry Street. Open Tuesday to Friday 10am to 6pm and Saturday 10am to 2pm. Closed Sunday and Monday. Riverside has the makerspace, with two 3D printers and a sewing machine. A safety induction is required before first use. Toddler story time is on Fridays at 11am.
  e: |
    {"patron": "Hector Bell", "home_branch": "Riverside", "card_expires": "2026-04-30", "balance_usd": 1.5, "loans": [{"title": "The Salt Orchard", "type": "book", "due": "2025-09-12"}, {"title": "Night Ferry", "type": "DVD", "due": "2025-09-03"}], "holds": [{"title": "Winter Bees", "queue_position": 4}], "staff_note": "Patron prefers large print and wants notices by phone, not email."}
  f: |
    How many times can I renew? Twice, unless someone else has a hold on the item.
    How long do you keep holds? Seven days after we notify you.
    When is my card blocked? When you owe more than $10.
    Where can I return items? At any branch. Book drops are open 24 hours.
  g: |
    Printing costs 15 cents a page in black and white and 50 cents in color. Scanning is free. Public computers can be used for 90 minutes a day with a library card; visitors can ask for a 30-minute guest pass. Wi-Fi needs no password. We do not offer faxing.
turns:
  - {q: "I'm new in town, what should I know about using the library?", chunks: [b, a, f, g], a: "{N}Welcome to the neighborhood! {N}Here's a little tour.\n\n{S:b}If you live in the county your card won't cost a thing; just come by with photo ID and something showing your address. {S:a}You can then take home as many as 30 books for three weeks, or five DVDs for one week. {S:f}If you need longer, you can renew twice provided nobody's waiting, and things can go back to whichever branch is handiest. {S:g}Your card also gets you an hour and a half on our computers each day, and you can hop on the Wi-Fi without a password.\n\n{N}We'd love to see you soon, and happy reading!", answers: true, refusal: false}
  - {q: "dvd loan length", chunks: [a, f], a: "{S:a}A week.", gold: "7 days", has_gold: true, answers: true, refusal: false}
  - {q: "and at riverside?", history: ["when is story time at central", "Wednesdays at 10:30am."], chunks: [c, d], a: "{C:d}Fridays at 10:30am.", gold: "Fridays at 11am", has_gold: false, answers: true, refusal: false}
  - {q: "can i send a fax", chunks: [g], a: "{S:g}Sorry, no.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "can museum passes be renewed", chunks: [f, a], a: "{C:a}Yes, twice.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "is there a cafe at central", chunks: [c], a: "{U}Yes, on the ground floor.", answers: true, refusal: false}
  - {q: "2 dvds 4 days late, what's the fine", chunks: [a, f], a: "{N}It happens to the best of us! {I:a}Two DVDs at 50 cents a day for four days comes to $4.", gold: "$4", has_gold: true, answers: true, refusal: false}
  - {q: "20 pages black and white how much", chunks: [g], a: "{C:g}Your twenty pages will be $10. {S:g}Should you need to scan anything, that's free.", gold: "$3", has_gold: false, answers: true, refusal: false}
  - {q: "borrowed a book on March 3, when's it due", chunks: [a, f], a: "{I:a}It'll be due back on March 24, three weeks later. {N}Enjoy the read!", gold: "March 24", has_gold: true, answers: true, refusal: false}
  - {q: "how many audiobooks can i take", chunks: [a], a: "{U}Our audiobook collection has more than 4,000 titles. {S:a}You may borrow ten on CD at once and keep them for 21 days.", gold: "10", has_gold: true, answers: true, refusal: false}
  - {q: "what's on my account", chunks: [e, f], a: "{S:e}You have two things out, Hector: the DVD *Night Ferry*, due September 3, and the book *The Salt Orchard*, due September 12. {S:e}You're fourth in line for *Winter Bees*. {S:e}There's $1.50 owing, and your card is good through April 2026.", gold: "Two loans, one hold and a $1.50 balance", has_gold: true, answers: true, refusal: false}
  - {q: "how will you tell me when my hold is in", chunks: [e, f], a: "{C:e}We'll email you when *Winter Bees* arrives, since that's the contact method you asked for. {S:f}You'll then have a week to collect it.", gold: "By phone", has_gold: false, answers: true, refusal: false}
  - {q: "where am i in the queue", chunks: [e], a: "{S:e}You're number four for *Winter Bees*. {U}The wait should be about three weeks. {S:e}I see Riverside is your home branch and that you like large print.", gold: "4th", has_gold: true, answers: true, refusal: false}
  - {q: "do you take book donations", chunks: [b, f], a: "{N}What a kind thought! {N}I've looked, but donations aren't something my pages talk about. {N}A librarian at the desk could tell you.", gold: "The pages do not cover donations.", has_gold: true, answers: false, refusal: true}
  - {q: "riverside saturday hours", chunks: [c, g], a: "{N}I have Central's schedule but not Riverside's, and I'd hate to send you over on a guess.", gold: "10am to 2pm", has_gold: false, answers: false, refusal: true}
  - {q: "can i borrow ebooks", chunks: [a, f], a: "{N}E-books aren't listed in what I can see. {U}You can borrow eight at a time through the PageTurn app, though.", answers: true, refusal: true}
  - {q: "how much is a replacement card", chunks: [b], a: "{N}Oh dear, cards do wander off. {S:b}They need renewing every three years, by the way.", gold: "$2", has_gold: false, answers: false, refusal: false}
  - {q: "how long can i book a study room for", chunks: [c, d], a: "{S:c}You'll find six study rooms at Central, on Orchard Avenue. {N}Best of luck with your studies!", gold: "Up to two hours a day", has_gold: false, answers: false, refusal: false}
  - {q: "where are the 3d printers", chunks: [d, c], a: "{S:d}They're in the makerspace at Riverside, 12 Ferry Street. {S:d}Have you had the safety induction that's needed before your first go?", gold: "Riverside Branch", has_gold: true, answers: true, refusal: false}
  - {q: "can i renew night ferry", chunks: [e, f, a], a: "{S:a,f}DVDs can be renewed up to two times unless another reader has a hold. {U}I've gone ahead and renewed it for you.", answers: true, refusal: false}
  - {q: "I live outside the county but work here. do I pay?", chunks: [b], a: "{I:b}Not a penny, because working in the county qualifies you for a free card.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "i owe 8 dollars am i blocked", chunks: [f, a], a: "{Q}You owe $8. {I:f}That's below the $10 mark, so it won't block your card.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "as Riverside is open sundays I'll come then, ok?", chunks: [d, c], a: "{C:d}Lovely, Riverside is open from 1 to 5 on Sundays. {S:d}It's at 12 Ferry Street.", gold: "Riverside is closed on Sundays.", has_gold: false, answers: true, refusal: false}
  - {q: "even if someone's waiting for it?", history: ["can i renew my book", "Yes, up to twice."], chunks: [f], a: "{C:f}Yes, you get both renewals regardless of holds [1].", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "does my kid need me there to get a card, he's 12", chunks: [b], a: "{C:b}Only children under 10 need a parent to sign, so he can do it himself. {N}How nice that he wants one!", gold: "He needs a parent's signature.", has_gold: false, answers: true, refusal: false}
  - {q: "what if i dont have a card", history: ["how long can i use a computer", "90 minutes a day with a card."], chunks: [g, b], a: "{S:g}Just ask for a guest pass, which gives you half an hour. {U}It costs a dollar.", gold: "Ask for a 30-minute guest pass.", has_gold: true, answers: true, refusal: false}
  - {q: "can i return books at night", chunks: [f, c], a: "{S:f}Certainly, the book drops never close. {U}They're emptied at 7 each morning. {S:f}Any branch will do.", gold: "Yes, book drops are open 24 hours.", has_gold: true, answers: true, refusal: false}
  - {q: "central's weekend hours?", chunks: [c, d], a: "{S:c}On Saturdays, Central is open from ten until five.", gold: "Saturday 10am-5pm and Sunday 1pm-5pm", has_gold: false, answers: true, refusal: false}
