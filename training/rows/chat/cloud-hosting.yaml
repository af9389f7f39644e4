chunks:
  a: |
    | Instance | vCPU | RAM | SSD | Transfer | Price/month |
    |---|---|---|---|---|---|
    | s1 | 1 | 2 GB | 40 GB | 1 TB | $8 |
    | s2 | 2 | 4 GB | 80 GB | 2 TB | $16 |
    | m4 | 4 | 8 GB | 160 GB | 4 TB | $32 |
    | m8 | 8 | 16 GB | 320 GB | 6 TB | $64 |
  b: |
    ## Resize an instance
    Stop the instance first, then resize and start it:
    ```
    nimbo vm stop web-1
    nimbo vm resize web-1 --size m4
    nimbo vm start web-1
    ```
    The IP address is kept. Disks can grow but cannot shrink. Resizing usually takes under five minutes.
  c: |
    Automatic backups run daily at 02:00 UTC and are kept for 7 days. They cost 20% of the instance price and are off by default. Backups are deleted together with the instance. Attached block volumes are not included. Restoring a backup overwrites the current disk.
  d: |
    Snapshots are taken manually with `nimbo snap create <vm>` and kept until you delete them, even if the instance is destroyed. They cost $0.05 per GB per month. Each account can hold 50 snapshots. A snapshot can be copied to any region: Frankfurt, Toronto or Singapore.
  e: |
    {"name": "api-prod", "size": "s2", "region": "Toronto", "image": "Debian 12", "state": "running", "backups_enabled": false, "open_ports": [22, 443], "created": "2024-11-02", "owner": "Lena Voss", "last_event": "Rebooted on 8 April after a host memory fault. Down for 11 minutes. No data was lost."}
  f: |
    Am I billed for stopped instances? Yes, at the full rate, until you destroy them.
    What about extra traffic? Outbound transfer above your allowance costs $0.02 per GB. Inbound is free.
    What if a payment fails? We retry for 10 days, after which instances may be suspended.
  g: |
    Nimbo targets 99.95% monthly uptime. If we miss it, you can request a credit of 10% of that month's bill by opening a ticket within 30 days. Scheduled maintenance does not count as downtime and is announced at least 72 hours ahead. Outbound port 25 is blocked on all new accounts.
turns:
  - {q: "ram on m4?", chunks: [a, b], a: "{S:a}8 GB.", gold: "8 GB", has_gold: true, answers: true, refusal: false}
  - {q: "and transfer on m8", history: ["m4 transfer?", "4 TB."], chunks: [a], a: "{C:a}8 TB.", gold: "6 TB", has_gold: false, answers: true, refusal: false}
  - {q: "do i pay when the vm is stopped", chunks: [f, b], a: "{S:f}Yes. {S:f}Full rate.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "are backups on by default", chunks: [c, d], a: "{C:c}They are.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "does the ip change on resize", chunks: [b], a: "{S:b}No.", gold: "No, it is kept.", has_gold: true, answers: true, refusal: false}
  - {q: "m4 with backups, total per month?", chunks: [a, c, d], a: "{I:a,c}$38.40. {S:a,c}The instance is $32 and backups add 20%.", gold: "$38.40", has_gold: true, answers: true, refusal: false}
  - {q: "went 300GB over on outbound, damage?", chunks: [f, d], a: "{S:f}Overage is two cents a GB. {C:f}300 GB costs you $15.", gold: "$6", has_gold: false, answers: true, refusal: false}
  - {q: "cost to keep an 80GB snapshot", chunks: [c, d], a: "{I:d}80 × $0.05 = $4/month. {U}Snapshots are compressed, so the real bill tends to be about 30% lower.", gold: "$4 per month", has_gold: true, answers: true, refusal: false}
  - {q: "s1 vs s2", chunks: [a], a: "| {N}Size | vCPU | RAM | Price |\n|---|---|---|---|\n| {S:a}s1 | 1 | 2 GB | $8 |\n| {S:a}s2 | 2 | 4 GB | $16 |\n\n{I:a}s2 doubles the resources and the price.", answers: true, refusal: false}
  - {q: "describe api-prod", chunks: [e, a], a: "{S:e}It's a running s2 in Toronto on Debian 12, owned by Lena Voss and created 2 Nov 2024. {S:e}Ports 22 and 443 are open. {S:e}No backups configured.", answers: true, refusal: false}
  - {q: "why did my server go down in april", chunks: [e, g], a: "{C:e}api-prod was rebooted on 8 April because of a disk failure on the host. {S:e}The outage lasted 11 minutes and your data survived intact.", gold: "A host memory fault", has_gold: false, answers: true, refusal: false}
  - {q: "what ports are open on my box", chunks: [e], a: "{S:e}22 and 443 on api-prod, the Debian 12 machine in Toronto. {U}SSH on it accepts keys only.", gold: "22 and 443", has_gold: true, answers: true, refusal: false}
  - {q: "gpu instances?", chunks: [a], a: "{N}Nothing on GPUs in the docs I pulled. {N}Ask sales.", gold: "The docs don't mention GPUs.", has_gold: true, answers: false, refusal: true}
  - {q: "whats the uptime sla", chunks: [f, c], a: "{N}Can't tell from these pages. {N}They give no uptime figure.", gold: "99.95%", has_gold: false, answers: false, refusal: true}
  - {q: "is there a terraform provider", chunks: [b, d], a: "{N}Not covered in what I have. {U}There is an official one, published as `nimbo/cloud`.", answers: true, refusal: true}
  - {q: "how long are backups retained", chunks: [c, d], a: "{S:c}Backups run every day at 02:00 UTC. {S:c}They skip attached block volumes.", gold: "7 days", has_gold: false, answers: false, refusal: false}
  - {q: "how do i get an sla credit, site was dead all night", chunks: [g, e], a: "{N}That's rough. {N}Sorry about the disruption.", gold: "Open a ticket within 30 days.", has_gold: false, answers: false, refusal: false}
  - {q: "need a copy that survives deleting the vm", chunks: [c, d], a: "{S:d}Use a snapshot; it outlives the instance. {S:c}Backups don't. {S:d}Want to go through `nimbo snap create <vm>` now?", gold: "Take a snapshot.", has_gold: true, answers: true, refusal: false}
  - {q: "cant send mail from my new account", chunks: [g, f], a: "{S:g}New accounts have outbound port 25 blocked. {U}Lift it at https://console.nimbo.example/smtp-unblock.", gold: "Outbound port 25 is blocked on new accounts.", has_gold: true, answers: true, refusal: false}
  - {q: "how do i move db-2 up to m8", chunks: [b, a], a: "1. {I:b}`nimbo vm stop db-2`\n2. {I:b}`nimbo vm resize db-2 --size m8`\n3. {I:b}`nimbo vm start db-2`\n\n{S:b}Typically done in less than five minutes.", gold: "Stop it, run nimbo vm resize db-2 --size m8, and start it.", has_gold: true, answers: true, refusal: false}
  - {q: "my app needs 6gb ram, cheapest that fits?", chunks: [a], a: "{Q}You need 6 GB. {I:a}Cheapest fit is the m4, with 8 GB for $32 a month.", gold: "m4", has_gold: true, answers: true, refusal: false}
  - {q: "why do you charge for inbound traffic", chunks: [f, a], a: "{S:f}We don't. {S:f}Inbound costs nothing; outbound past your allowance is $0.02/GB [1].", gold: "Inbound is free.", has_gold: true, answers: true, refusal: false}
  - {q: "card got declined, what happens", chunks: [f], a: "{C:f}Instances are suspended immediately, and we retry the card for 10 days.", gold: "Payment is retried for 10 days, then instances may be suspended.", has_gold: false, answers: true, refusal: false}
  - {q: "how much warning do i get", history: ["do you do planned maintenance", "Yes."], chunks: [g], a: "{C:g}72 hours at most. {S:g}It isn't counted as downtime.", gold: "At least 72 hours", has_gold: false, answers: true, refusal: false}
  - {q: "snapshot limit", chunks: [d, c], a: "{S:d}50 per account. {U}Support can raise that to 200.", gold: "50", has_gold: true, answers: true, refusal: false}
  - {q: "which regions can i copy it to", history: ["made a snapshot", "OK. What next?"], chunks: [d], a: "{C:d}Frankfurt, Toronto or Sydney.", gold: "Frankfurt, Toronto, Singapore", has_gold: false, answers: true, refusal: false}
  - {q: "what happens to my disk when I restore a backup", chunks: [c, b], a: "{S:c}It gets overwritten. {U}Add `--dry-run` to preview the restore first.", gold: "It is overwritten.", has_gold: true, answers: true, refusal: false}
  - {q: "api rate limit?", chunks: [], a: "{U}600 requests a minute.", answers: true, refusal: false}
