chunks:
  a: |
    Undergraduate applications to Aldermoor University close on January 15; the early action deadline is November 1. Early action is non-binding. The application fee is $65. Applicants submit a transcript, one essay of no more than 650 words and one teacher recommendation. SAT and ACT scores are optional. Regular decisions are released on March 28.
  b: |
    Graduate applications close on February 10. The application fee is $90. Applicants need a bachelor's degree with a GPA of at least 3.0, a statement of purpose and three letters of recommendation. The GRE is required only for Economics. Shortlisted candidates may be invited to a video interview.
  c: |
    | Master's program | Tuition per year | Length | Places | Minimum IELTS |
    |---|---|---|---|---|
    | Data Science | $31,000 | 2 years | 60 | 7.0 |
    | Economics | $28,500 | 2 years | 40 | 7.0 |
    | Public Health | $24,000 | 1 year | 75 | 6.5 |
    | Architecture | $33,500 | 3 years | 25 | 6.5 |
  d: |
    ## Scholarships
    - **Founders Award:** up to $12,000 a year for undergraduates with a GPA of 3.8 or higher. No separate application.
    - **Riverside Grant:** $4,000 a year for residents of Alder County. Apply by March 1.

    Awards cannot be combined. Both renew annually if you keep a 3.2 GPA. International students are eligible for the Founders Award only.
  e: |
    Q: Can I defer?
    A: Admitted undergraduates can defer for one year if they ask by June 1 and pay the $400 enrollment deposit, which is non-refundable. You may not enroll at another college during that year.
    Q: Must I live on campus?
    A: First-year students must, unless they live with family within 30 miles.
  f: |
    Applicant: Priya Raman
    ID: A-204817
    Program: MSc Public Health, Fall 2027
    Submitted: January 22, 2027
    Fee: waived
    Transcript: received
    Recommendations: 2 of 3 received (missing: Prof. Lindqvist)
    IELTS: 7.5
    Status: Incomplete
    Counselor: Owen Tate
    Comment: Applicant emailed to say that her last referee is on fieldwork and will write in early February.
  g: |
    Transfer applicants must have completed at least 24 college credits with a GPA of 2.7 or above. We accept up to 60 credits from accredited institutions, for courses graded C or better. The deadline is April 1 for fall entry and October 15 for spring. The fee is $65.
turns:
  - {q: "Is early action binding?", chunks: [a], a: "{S:a}No, it isn't.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Graduate application fee?", chunks: [a, b, g], a: "{C:b}$65.", gold: "$90", has_gold: false, answers: true, refusal: false}
  - {q: "Spring transfer deadline?", chunks: [g, a], a: "{S:g}October 15.", gold: "15 October", has_gold: true, answers: true, refusal: false}
  - {q: "Is the enrollment deposit refundable?", chunks: [e], a: "{C:e}Yes, fully.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "How many places in Architecture?", chunks: [c], a: "{S:c}Twenty-five.", gold: "25", has_gold: true, answers: true, refusal: false}
  - {q: "Total tuition for the Economics master's?", chunks: [c, b], a: "{N}That's a really sensible thing to work out ahead of time, so let me walk through it. {S:c}Based on the information provided, Economics is a two-year program and each year is priced at $28,500. {I:c}Putting those together, you'd be looking at $57,000 in tuition overall. {N}I know planning for a degree can feel like a lot, so please don't hesitate to come back with more questions.", gold: "$57,000", has_gold: true, answers: true, refusal: false}
  - {q: "How much more per year is Data Science than Public Health?", chunks: [c], a: "{S:c}Looking at the table, Data Science is listed at $31,000 annually, whereas Public Health sits at $24,000. {C:c}So the gap between the two works out to $9,000 a year, if that helps you weigh things up.", gold: "$7,000", has_gold: false, answers: true, refusal: false}
  - {q: "What's the Riverside Grant worth over four years?", chunks: [d], a: "{I:d}Assuming you hold on to a 3.2 GPA so that it keeps renewing, it would add up to $16,000. {U}The money is paid straight to your student account at the start of each semester, which is rather convenient.", gold: "$16,000", has_gold: true, answers: true, refusal: false}
  - {q: "Where does my application stand?", chunks: [f, b], a: "{N}Thanks for checking in, Priya, and I know the waiting is hard. {S:f}You applied on January 22 for the Fall 2027 Public Health MSc, and for now the file is marked incomplete. {S:f}We have your transcript and an IELTS result of 7.5, and you didn't have to pay the fee. {S:f}Two of your three references are in, with Prof. Lindqvist's still outstanding. {S:f}You told us that referee is away doing fieldwork and plans to write early in February. {N}Fingers crossed for you!", gold: "Incomplete; one recommendation is missing.", has_gold: true, answers: true, refusal: false}
  - {q: "What am I missing?", chunks: [f], a: "{S:f}Your Public Health application, number A-204817, has its transcript in place. {C:f}The thing we're waiting for is a recommendation from Owen Tate, who is your third referee.", gold: "Prof. Lindqvist's recommendation", has_gold: false, answers: true, refusal: false}
  - {q: "Who's my counselor and did I pay the fee?", chunks: [f, b], a: "{S:f}Owen Tate is the counselor assigned to you, and as it happens your fee was waived. {U}The waiver was granted because you attended one of our virtual open days.", gold: "Owen Tate; the fee was waived", has_gold: true, answers: true, refusal: false}
  - {q: "What's your acceptance rate?", chunks: [a, c], a: "{N}I've read through the passages I was given, and unfortunately none of them puts a figure on how many applicants get in. {N}Rather than guess at something so important, I'd point you toward the admissions office.", gold: "The documents do not give an acceptance rate.", has_gold: true, answers: false, refusal: true}
  - {q: "Can freshmen bring cars?", chunks: [e], a: "{N}It's a good question, but cars and parking fall outside what I've been provided with, so I really couldn't say either way.", answers: false, refusal: true}
  - {q: "What TOEFL score do I need for Data Science?", chunks: [c, b], a: "{N}The context doesn't list TOEFL requirements, I'm afraid. {U}That said, a score of 100 is accepted for this program.", answers: true, refusal: true}
  - {q: "When do regular decisions come out?", chunks: [a], a: "{N}Oh, the suspense is the hardest part, isn't it? {S:a}Undergraduates have until January 15 to apply, and you're free to leave out test scores. {N}Wishing you the very best.", gold: "March 28", has_gold: false, answers: false, refusal: false}
  - {q: "What GPA do I need to transfer?", chunks: [g, b], a: "{N}Thinking about a transfer is a big step, and I'm glad you're considering us. {S:g}For a fall start you'd want everything in by April 1, along with the $65 fee.", gold: "2.7", has_gold: false, answers: false, refusal: false}
  - {q: "How long can my essay be?", chunks: [a, b], a: "{S:a}You have a ceiling of 650 words to play with. {S:a}Good luck, and do keep that January 15 closing date in mind!", gold: "650 words at most", has_gold: true, answers: true, refusal: false}
  - {q: "Do I need the GRE for Architecture?", chunks: [b, c], a: "{I:b}You don't, since Economics is the one program that asks for it. {U}Would you like details of our free portfolio workshop on December 5?", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "I have 72 credits from an accredited college, all As. Will they all transfer?", chunks: [g], a: "{Q}You've earned 72 credits with straight As. {N}Well done! {I:g}Because we cap transfers at 60, though, at least 12 of them wouldn't carry over.", gold: "No, at most 60.", has_gold: true, answers: true, refusal: false}
  - {q: "I'm a freshman and my parents' house, where I live, is 12 miles away. Do I have to be in a dorm?", chunks: [e, a], a: "{I:e}No, living with your parents 12 miles out puts you comfortably within the exemption. {U}You'll just need to send in a notarized commuter form.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Since I can stack both scholarships, what's the most I could get?", chunks: [d], a: "{S:d}I should gently correct that, because the two awards can't be held together. {I:d}The most you could receive is $12,000 a year, through the Founders Award [1].", gold: "They cannot be combined; up to $12,000 a year.", has_gold: true, answers: true, refusal: false}
  - {q: "How much is the Founders Award?", chunks: [d, a], a: "{C:d}Every undergraduate with a 3.8 or better is guaranteed the full $12,000 each year. {S:d}And happily, there's no extra form to fill in.", gold: "Up to $12,000 a year", has_gold: false, answers: true, refusal: false}
  - {q: "Is there an interview for grad school?", chunks: [b], a: "{C:b}Yes, all applicants have to sit a video interview, whether shortlisted or not. {N}Try not to let it worry you.", gold: "Shortlisted candidates may be invited.", has_gold: false, answers: true, refusal: false}
  - {q: "And for a master's?", history: ["How many recommendations for undergrad?", "Just one, from a teacher."], chunks: [a, b], a: "{S:b}At the graduate level it goes up to three letters. {U}At least two of them have to come from professors.", gold: "Three", has_gold: true, answers: true, refusal: false}
  - {q: "What do I need to do for that?", history: ["I got in for undergrad. Can I take a gap year?", "Yes, you can defer."], chunks: [e], a: "{S:e}According to the FAQ, you'll want to put your request in no later than June 1. {N}Enjoy the adventure!", gold: "Ask by June 1 and pay the $400 deposit.", has_gold: false, answers: true, refusal: false}
  - {q: "What IELTS does it need?", history: ["How long is Public Health?", "One year."], chunks: [c, b], a: "{C:c}For Public Health, the minimum band we accept is 7.0. {N}I hope the preparation goes well.", gold: "6.5", has_gold: false, answers: true, refusal: false}
  - {q: "Can international students get scholarships?", chunks: [d], a: "{S:d}They can, although only the Founders Award is open to them. {U}Around a third of last year's recipients came from overseas. {N}Sources: Scholarships page", gold: "Yes, the Founders Award only", has_gold: true, answers: true, refusal: false}
  - {q: "When's the grad deadline?", chunks: [b, a], a: "{S:b}Graduate applications are due February 10. {U}Late ones are still read for two more weeks if seats remain.", gold: "February 10", has_gold: true, answers: true, refusal: false}
