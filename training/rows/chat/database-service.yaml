# Model-labelled. Cairnbase is a made-up business.
chunks:
  a: |
    ## Plans
    | Plan | Price per month | Storage | Connections | Backups kept | Read replicas |
    |---|---|---|---|---|---|
    | Pebble | $15 | 10 GB | 40 | 3 days | 0 |
    | Boulder | $70 | 100 GB | 200 | 14 days | 2 |
    | Summit | $260 | 500 GB | 800 | 35 days | 5 |

    Extra storage costs $0.20 per GB per month on every plan. Automatic failover is included only on Summit.
  b: |
    ## CLI: backups
    `cairn backup create <cluster> [--label TEXT]` takes a manual snapshot.
    `cairn backup restore <cluster> --snapshot ID --into NAME` restores one.

    | Flag | Meaning |
    |---|---|
    | `--snapshot` | ID of the snapshot to restore |
    | `--into` | Name of the new cluster |
    | `--wait` | Block until the restore finishes |

    No other flags are accepted. A restore always creates a new cluster and never overwrites the source. Manual snapshots are kept until you delete them. Automatic snapshots are deleted together with their cluster.
  c: |
    ## Management API
    Base URL: `https://api.cairnbase.example/v3`. Authenticate with `Authorization: Bearer <token>`.
    - `GET /clusters/{name}` returns a cluster.
    - `PATCH /clusters/{name}` changes `plan`. It is the only way to change a plan by API.
    - `DELETE /clusters/{name}` deletes a cluster.

    Errors: 403 `read_only_token` when a viewer token attempts a write; 409 `busy` when another operation is running; 423 `protected` when deletion protection is on. Each token may make 120 requests per minute. Tokens expire 90 days after creation.
  d: |
    ## Connections and maintenance
    Direct connections use port 5432 and pooled connections use port 6543. TLS is required on both. The pooler closes idle connections after 10 minutes; direct connections have no idle timeout. `LISTEN/NOTIFY` does not work through the pooler.

    Minor version upgrades are applied automatically in your maintenance window and take the cluster offline for up to 30 seconds. Major version upgrades must be started by an owner, take it offline for up to 15 minutes, and cannot be undone.
  e: |
    Tool result, describe_cluster:
    {"name": "orders-prod", "plan": "Boulder", "engine": "PostgreSQL 16", "region": "Frankfurt", "status": "running", "storage_used_gb": 82, "connections_open": 187, "deletion_protection": true, "maintenance_window": "Sunday 03:00 UTC", "owner": "Imre Halasz", "replicas": [{"name": "orders-ro-1", "region": "Dublin", "status": "streaming", "lag_seconds": 2}, {"name": "orders-ro-2", "region": "Milan", "status": "provisioning", "lag_seconds": null}], "last_automatic_snapshot": {"id": "snap_408", "taken": "2026-05-11", "result": "succeeded"}, "last_manual_snapshot": {"id": "snap_411", "taken": "2026-05-12", "result": "failed"}}
turns:
  - {q: "restore snap_12 of shop to a cluster called shop-copy", chunks: [b], a: "{N}Run:\n```\n{I:b}cairn backup restore shop --snapshot snap_12 --into shop-copy\n```\n{I:b}Your original `shop` cluster is left untouched.", answers: true, refusal: false}
  - {q: "restore snap_12 of shop to a cluster called shop-copy", chunks: [b], a: "{N}This should do it:\n```\n{C:b}cairn backup restore shop --snapshot snap_12 --target shop-copy\n```\n{S:b}The source is never overwritten.", answers: true, refusal: false}
  - {q: "API call to change the plan of my cluster blog?", chunks: [c, a], a: "```bash\n{C:c}curl -X PUT https://api.cairnbase.example/v3/clusters/blog -H \"Authorization: Bearer $TOKEN\" -d plan=Summit\n```\n{N}Hope that helps!", answers: true, refusal: false}
  - {q: "API call to change the plan of my cluster blog?", chunks: [c, a], a: "```bash\n{I:c,a}curl -X PATCH https://api.cairnbase.example/v3/clusters/blog -H \"Authorization: Bearer $TOKEN\" -d plan=Summit\n```\n{I:c}A viewer token won't work for this, since it's a write.", answers: true, refusal: false}
  - {q: "How close is orders-prod to its connection cap?", chunks: [a, e], a: "{I:a,e}Pretty close: 187 of Boulder's 200 are in use, so you have 13 to spare.", gold: "13 connections left", has_gold: true, answers: true, refusal: false}
  - {q: "How close is orders-prod to its connection cap?", chunks: [a, e], a: "{S:e}You have 187 connections open. {C:a,e}That leaves 23 before you reach the Boulder limit.", gold: "13 connections left", has_gold: false, answers: true, refusal: false}
  - {q: "Can I add another replica to orders-prod?", chunks: [e, a], a: "{C:a,e}Yes, your current plan still has room for one more.", gold: "No, not on Boulder", has_gold: false, answers: true, refusal: false}
  - {q: "Can I add another replica to orders-prod?", chunks: [e, a], a: "{I:a,e}Not on your current plan, as both of Boulder's replica slots are taken. {S:a}Summit allows up to five.", gold: "No, not on Boulder", has_gold: true, answers: true, refusal: false}
  - {q: "Give me an overview of my cluster", chunks: [e], a: "{S:e}`orders-prod` is up and running PostgreSQL 16 in Frankfurt on the Boulder plan, with 82 GB of disk used.", answers: true, refusal: false}
  - {q: "Give me an overview of my cluster", chunks: [e], a: "{C:e}`orders-prod` is a Boulder cluster on PostgreSQL 16, hosted in Dublin and using 82 GB.", answers: true, refusal: false}
  - {q: "is the Milan replica ready", chunks: [e, d], a: "{C:e}Yes, `orders-ro-2` in Milan is up and streaming.", gold: "No, it is provisioning", has_gold: false, answers: true, refusal: false}
  - {q: "is the Milan replica ready", chunks: [e, d], a: "{S:e}Not yet, it's still being set up. {S:e}The Dublin one is live and about two seconds behind.", gold: "No, it is provisioning", has_gold: true, answers: true, refusal: false}
  - {q: "Did my manual backup work?", chunks: [b, e], a: "{S:e}I'm afraid the May 12 snapshot didn't succeed. {S:e}You do have a good automatic one, `snap_408`, from the day before.", answers: true, refusal: false}
  - {q: "Did my manual backup work?", chunks: [b, e], a: "{S:e}No, `snap_411` failed on May 12. {U}I've started a new snapshot for you.", answers: true, refusal: false}
  - {q: "pebble vs boulder", chunks: [a], a: "| {N}Plan | Monthly | Storage | Backups |\n|---|---|---|---|\n| {S:a}Pebble | $15 | 10 GB | 3 days |\n| {C:a}Boulder | $70 | 100 GB | 35 days |", answers: true, refusal: false}
  - {q: "pebble vs boulder", chunks: [a], a: "| {N}Plan | Monthly | Disk | Backup history |\n|---|---|---|---|\n| {S:a}Pebble | $15 | 10 GB | 3 days |\n| {S:a}Boulder | $70 | 100 GB | 14 days |\n\n{I:a}Of the two, only Boulder offers read replicas.", answers: true, refusal: false}
  - {q: "My LISTEN calls get nothing on port 6543", chunks: [d], a: "{N}That's a frustrating one to debug. {I:d}Port 6543 goes through the pooler, where `LISTEN/NOTIFY` isn't supported, so connect on 5432 instead.", gold: "Use the direct port 5432", has_gold: true, answers: true, refusal: false}
  - {q: "My LISTEN calls get nothing on port 6543", chunks: [d], a: "{S:d}`LISTEN/NOTIFY` doesn't work through the pooler. {U}Turn on session mode under **Settings > Pooling** to fix it.", gold: "Use the direct port 5432", has_gold: false, answers: true, refusal: false}
  - {q: "downtime for a major upgrade?", chunks: [d, a], a: "{C:d}A major upgrade takes the cluster offline for up to 15 seconds. {S:d}It can't be reversed.", gold: "Up to 15 minutes", has_gold: false, answers: true, refusal: false}
  - {q: "downtime for a major upgrade?", chunks: [d, a], a: "{I:d}Plan for as much as a quarter of an hour. {S:d}Keep in mind there's no rolling it back.", gold: "Up to 15 minutes", has_gold: true, answers: true, refusal: false}
  - {q: "Do snapshots survive deleting the cluster?", chunks: [b, c], a: "{I:b}The ones you took yourself stay until you remove them, but the automatic ones go with the cluster.", answers: true, refusal: false}
  - {q: "Do snapshots survive deleting the cluster?", chunks: [b, c], a: "{C:b}Yes, all snapshots are kept until you delete them.", answers: true, refusal: false}
  - {q: "Why can't I delete orders-prod? I get a 423", chunks: [c, e], a: "{C:c}A 423 means that another operation is running on the cluster.", answers: true, refusal: false}
  - {q: "Why can't I delete orders-prod? I get a 423", chunks: [c, e], a: "{I:c,e}`orders-prod` has deletion protection switched on, and that's what the 423 is telling you.", answers: true, refusal: false}
  - {q: "Boulder with 150 GB, what's the monthly bill?", chunks: [a], a: "{I:a}It would be $80: the $70 base plus $10 for the 50 GB beyond your allowance.", gold: "$80", has_gold: true, answers: true, refusal: false}
  - {q: "Boulder with 150 GB, what's the monthly bill?", chunks: [a], a: "{S:a}Extra storage is $0.20 per GB each month. {C:a}Your total would come to $100.", gold: "$80", has_gold: false, answers: true, refusal: false}
  - {q: "How do I test the failover that comes with Boulder?", chunks: [a, d], a: "{C:a}Automatic failover is included on Boulder and Summit. {N}I can't find a test procedure in the docs.", answers: false, refusal: true}
  - {q: "How do I test the failover that comes with Boulder?", chunks: [a, d], a: "{S:a}Boulder doesn't actually come with automatic failover; you'd need Summit, at $260 a month.", answers: true, refusal: false}
  - {q: "My token is four months old and stopped working", chunks: [c], a: "{I:c}It has aged out, since tokens are only good for 90 days.", answers: true, refusal: false}
  - {q: "My token is four months old and stopped working", chunks: [c], a: "{C:c}Your token hasn't reached its expiry yet, so age isn't the cause. {N}Which error do you see?", answers: true, refusal: false}
  - {q: "Is TLS needed, and which version?", chunks: [d], a: "{U}TLS is required on both ports, with version 1.3 as the minimum.", answers: true, refusal: false}
  - {q: "Is TLS needed, and which version?", chunks: [d], a: "{S:d}Yes, it's mandatory whether you connect directly or via the pooler. {N}The docs don't name a version.", answers: true, refusal: true}
  - {q: "When will minor updates hit my cluster?", chunks: [d, e], a: "{I:d,e}They install on their own in your Sunday 03:00 UTC window, with half a minute of downtime at most.", answers: true, refusal: false}
  - {q: "When will minor updates hit my cluster?", chunks: [d, e], a: "{S:e}Your maintenance window is Sunday at 03:00 UTC. {C:d}Minor upgrades must be started by an owner.", answers: true, refusal: false}
  - {q: "I need 300 connections. Which plan?", chunks: [a], a: "{I:a}You'll need Summit, which allows 800. {U}The first month is half price.", gold: "Summit", has_gold: true, answers: true, refusal: false}
  - {q: "I need 300 connections. Which plan?", chunks: [a], a: "{I:a}Summit is the one that fits, as Boulder tops out at 200.", gold: "Summit", has_gold: true, answers: true, refusal: false}
  - {q: "do idle connections get dropped", chunks: [c, d], a: "{S:d}Pooled ones are shut after ten minutes of inactivity, whereas direct ones don't time out.", answers: true, refusal: false}
  - {q: "do idle connections get dropped", chunks: [c, d], a: "{C:d}Direct connections are closed after 10 idle minutes.", answers: true, refusal: false}
  - {q: "take a snapshot of crm labelled pre-migration", chunks: [b], a: "{N}You can use:\n```sh\n{C:b}cairn backup create crm --name pre-migration\n```", answers: true, refusal: false}
  - {q: "take a snapshot of crm labelled pre-migration", chunks: [b], a: "{N}Here's the command:\n```sh\n{I:b}cairn backup create crm --label pre-migration\n```", answers: true, refusal: false}
