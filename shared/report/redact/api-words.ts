/**
 * The words that cloud APIs are written in. Everyday nouns, of which passphrases are made, are rare here.
 *
 * Derived from the AWS API models in botocore (https://github.com/boto/botocore), Copyright Amazon.com, Inc. or its
 * affiliates, under the Apache License 2.0. `scripts/api-words.js` prints the candidates, and docs/bundle.md says how
 * to choose among them.
 * The notice and the licence are in renderer/public/word-list-licenses.md, which the build ships.
 */
export const API_WORDS = `
aaaa aac aarch abandon abandoned abbreviated ability able abort aborted aborting aborts about above absence absent
absolute absolutely abstraction abuse ac accelerate accelerated acceleration accelerator accelerators accent accept
acceptable acceptance accepted accepter accepting accepts access accessanalyzer accessed accesses accessibility
accessible accessing accessor accessors accidental accidentally accommodate accompanied accompanying accomplish
accordance according accordingly account accounting accounts accumulated accumulates accuracy accurate accurately
achieve achieved ack acknowledge acknowledged acknowledgement acknowledges acknowledgment acl acls acm aco acp acquire
acquired across act acted acting action actionable actions activate activated activates activating activation
activations active actively activities activity actor actors acts actual actually ad adapt adapter adaptive add added
adding addition additional additionally additions addon addr address addressed addresses addressing adds adhere adheres
adjacent adjust adjustable adjusted adjusting adjustment adjustments adjusts adm admin administration administrative
administrator administrators admins ads adult advance advanced advantage adversely advertise advertised advertisement
advertising advisor advisory aes affect affected affecting affects affiliated affiliation affinity after afterward again
against age agent agentcore agentless agents agg aggregate aggregated aggregates aggregating aggregation aggregations
aggregator aggregators aggressively ago agreed agreement agreements ahead ai aidevops aiops airflow akamai al alarm
alarms alb alert alerting alerts alexa algorithm algorithms alias aliases align aligned alignment alive all allocate
allocated allocates allocating allocation allocations allotted allow allowable allowed allowing allowlist allows alone
along alongside alpha alphabetic alphabetical alphabetically alphanumeric already also alt alter altered altering
alternate alternative alternatively alternatives although alto always am amazon amazonaws ambiguous amd amend ami amis
among amortized amount amounts amp ampersand amplify amplifybackend amplifyuibuilder amzn an analyses analysis
analytical analytics analyze analyzed analyzer analyzes analyzing ancestor anchor ancillary and android angle annotated
annotation annotations announcement anomalies anomalous anomaly anonymize anonymized anonymous another ansi answer
answered answering answers anthropic anti anticipated any anycast anymore anyone anything anywhere aoss ap apache api
apigateway apigatewayv apikey apis apns app appconfig appconfigdata appear appearance appeared appearing appears append
appended appending appends appfabric appflow appintegrations appliance appliances applicable application
applicationinsights applications applied applies apply applying appmesh appregistry approach approaches appropriate
appropriately approval approvals approve approved approver approving approximate approximately approximation apprunner
apps appstream appsync april aps ar arbitrary arc arch architectural architecture architectures archival archive
archived archives archiving are area areas arg args argument arguments arib arise arithmetic arm arn arns around
arrangement array arrays arrested arrival arrive arrived arrives arriving article articles artifact artifacts artificial
as asana asc ascending ascii asg ask asked asking asks asn asneeded aspect aspects assemble assertion assertions assess
assessed assesses assessing assessment assessments asset assets assign assigned assigning assignment assignments assigns
assist assistance assistant assistants associate associated associates associating association associations assumable
assume assumed assumes assuming assumptions asterisk asymmetric async asynchronous asynchronously at athena atlassian
atmos atomic atomically ats atsc attach attachable attached attaches attaching attachment attachments attack attacker
attackers attacks attempt attempted attempting attempts attendee attention attenuate attenuation attribute attributes
attribution attributions au audience audiences audio audit auditing auditmanager audits augmented august aurora auth
authenticate authenticated authenticates authenticating authentication authenticator authenticity authn author
authoritative authorities authority authorization authorizations authorize authorized authorizer authorizers authorizes
authorizing auto automate automated automates automatic automatically automating automation automerge autonomous
autoprovision autoscaling auxiliary avail availability available avails avc average avg avoid avoiding avoids avro await
awaiting aware awareness away aws awsfirelens awskms awslogs awsvpc awswaf axis az azure babelfish back backed backend
backends backfill backfilling background backing backlog backlogged backoff backs backslash backtest backup backups
backupsearch backward backwards bad badge baidu bake baking balance balanced balancer balancers balances balancing band
bands bandwidth bank banner bar bare bars base based baseline baselines bases bash basic basis batch batched batches
batching bcc bcm be beacon beanstalk bearer became because become becomes becoming bedrock been before began begin
beginning begins begun behalf behave behaves behavior behavioral behaviors behind being believe belong belonging belongs
below benchmark benefit benefits benign best beta better between beyond bgp bi bias bid bidirectional big bigint
bigquery bill billable billed billing billingconductor bin binary bind binding bindings binds binpack bios birp birth
birthdate bisect bit bitbucket bitrate bits bitstream black blackhole blacklist blacklisting blank blanking blended blob
blobs block blockchain blocked blocker blockers blocking blocklist blocks blog blue blueprint blueprints board body bold
booking bookmark bookmarks bool boolean boost boosting boot bootstrap bootstrapping border borrow bot both bots bottom
bounce bounces bound boundaries boundary bounded bounding bounds box boxed boxes br braces brackets braket branch
branches brand branding breach breached breaching break breakdown breaker breaking breakpoint breaks bridge brief
briefly brightness bring brings broad broadcast broadcaster broadcasting broken broker brokers brotli brought browser
browsers bs bucket buckets budget budgeted budgets buffer buffered buffering buffers bug build builder building builds
built builtin bulk bundle bundled bundles burden burn burnin burst burstable bus buses business businesses busy but
button buttons buyer buyers bv by byoip byol bypass bypasses bypassing byte bytes bzip ca cabac cache cached caches
caching cadence calculate calculated calculates calculating calculation calculations calculator calendar calendars call
callback called caller callers calling calls came camera campaign campaigns can canary cancel canceled canceling
cancellable cancellation cancelled cancelling cancels candidate candidates canned cannot canonical canvas cap
capabilities capability capable capacities capacity capital captcha caption captions capture captured captures capturing
car card cardinality cards care carefully cargo carriage carried carrier carries carry case cases cash casing cassandra
cast catalog catalogs categorical categories categorization categorize categorized categorizes categorizing category
causal cause caused causes causing caution cavlc cbc cbet cc cdc cdn ce cedar cell cells cenc center centered centers
central centralized centrally cert certain certificate certificates certification certified cessation cfn cgroup chain
chaining challenge challenges chance change changed changes changeset changesets changing channel channels chap chapter
char character characteristic characteristics characters charge charged charges chars charset chart chat chatbot chats
check checked checking checkpoint checkpointing checkpoints checks checksum child children chime choice choices choose
chooses choosing chose chosen chrome chronological chronologically chunk chunked chunking chunks cidr cidrip cidrs
cipher ciphers ciphertext circle circuit circumstances cisco citation citations cited city claim claimed claims
clarification clarify clarity class classes classic classification classifications classified classifier classifiers
classifies classify clause clauses clean cleaned cleaning cleanrooms cleanroomsml cleans cleanup clear cleared clears
cli click clicking clicks client clientid clients clinical clinician clip clipboard clipping clock clockwise clone
cloned cloning close closed closely closer closes closest closing closure cloud cloudcontrol cloudcontrolapi
clouddirectory cloudformation cloudfront cloudhsm cloudhsmv clouds cloudsearch cloudsearchdomain cloudtrail cloudwatch
cluster clustered clustering clusters cmac cmaf cmd cmk cn cnam cname cny co code codeartifact codebuild codec
codecatalyst codecommit codeconnections codedeploy codegen codeguru codeguruprofiler codepipeline codes codestar coding
cognito coinbase cold collaboration collaborator collaborators collapse collapsed collect collected collecting
collection collections collector collectors collects colon colons color colors column columnar columns combination
combinations combine combined combines combining come comes coming comma command commands commas comment commentary
comments commercial commit commitment commitments commits committed common commonly communicate communicated
communicates communicating communication communications community compact compaction company comparator compare compared
compares comparing comparison comparisons compatibilities compatibility compatible compiled complaint complaints
complete completed completely completeness completes completing completion complex complexity compliance compliant
complies comply component components composed composite composition compound comprehend comprehendmedical comprehensive
compress compressed compresses compression comprise comprises compromise compromised computation computational compute
computed computer computers computes computing concat concatenate concatenated concatenation concept concepts conceptual
concerns concise concurrency concurrent concurrently condensed condition conditional conditionally conditions conduct
conducted conf confidence confident confidential confidentiality config configs configurable configuration
configurations configure configured configures configuring confirm confirmation confirmed confirming confirms conflict
conflicting conflicts confluence conform conformance conforms confused confusion congestion conjunction connect
connectcampaigns connectcampaignsv connectcases connected connecthealth connecting connection connections connectivity
connector connectors connectparticipant connects consecutive consent consents consider consideration considerations
considered considering considers consist consistency consistent consistently consisting consists console consolidate
consolidated consolidation constant constitutes constrain constrained constraint constraints construct constructed
constructing constructs consult consulting consumable consume consumed consumer consumers consumes consuming consumption
contact contacting contacts contain contained container containerized containers containing contains content contents
context contexts contextual contiguous continent continually continuation continue continued continues continuing
continuity continuous continuously contract contracts contradicting contrast contribute contributed contributes
contributing contribution contributor contributors control controlcatalog controlled controller controllers controlling
controlplane controls controltower convenient convention conventions converging conversation conversational
conversations converse conversion conversions convert converted convertible converting converts convey cookie cookies
cool cooldown coordinate coordinates coordinator copied copies copy copying copyright coral core cores corner corporate
correct corrected correction corrections correctly correctness correlate correlated correlates correlation correspond
correspondence corresponding corresponds corrupted cors cost costs could count counted counter counters counting
countries country counts county course cover coverage coverages covered covering covers cpu cpus cr crash crashes crawl
crawled crawler crc create created creates creating creation creator credential credentials credit credits criteria
criterion critical criticality crl cron crop cross crossed crucial crypto cryptogram cryptographic cryptographically
cryptography cs csr css csv cumulative cur curated curly currency current currently cursor curve cust custom customauth
customer customers customizable customization customizations customize customized customizing cut cutoff cvss cwe cwes
cycle cyclic cypher daemon dag daily dark dash dashboard dashboards dashes data database databases databrew databricks
datadog dataexchange dataflow datapipeline dataplane datapoint datapoints dataset datasets datasharing datasource
datastore datastores datasync datatype datazone date daterange dates datetime datum dax day days db dbi de deactivate
deactivated deactivates deactivating deactivation dead deadline deauthorize deauthorized debian deblock deblocking debug
debugging december decide decides deciding decimal decimals decipher decision decisions declaration declarations
declarative declare declared declaring decline declined declines decode decoded decoder decoding decommission
decommissioning decomposition decrease decreased decreases decreasing decrypt decrypted decrypting decryption decrypts
dedicated dedupe deduplication deep default defaulted defaults defer deferred define defined defines defining definition
definitions degradation degraded degree degrees delay delayed delays delegate delegated delegates delegation deletable
delete deleted deletes deleting deletion deletions delimited delimiter delimiters deliver deliverability delivered
deliveries delivering delivers delivery delta demand demo demonstrate demonstrates denial denied denies denoise
denominator denote denotes denoting density deny denying depart department departments departure depend dependencies
dependency dependent depending depends deploy deployable deployed deployer deploying deployment deployments deploys
deprecate deprecated deprecation deprovision deprovisioned deprovisioning depth deputy deregister deregistered
deregistering deregistration derivation derive derived derives desc descending describe described describes describing
description descriptions descriptive descriptor descriptors design designate designated designates designation
designator designed desired desktop despite dest destination destinations destroyed destructive detach detached
detaching detachment detail detailed detailing details detect detected detecting detection detections detective detector
detectors detects determine determined determines determining deterministic dev develop developed developer developers
developing development deviation device devicefarm devices devops dhcp diagnose diagnostic diagnostics dial dialing
dialnorm dialog dialogue dictation dictionary did diff differ difference differences different differentiate
differentiates differently differs difficult diffie digest digests digit digital digits dimension dimensional dimensions
dir direct directconnect directed direction directions directive directly directories directory directs disable disabled
disables disabling disallow disallowed disassociate disassociated disassociates disassociating disassociation
disassociations disaster discard discarded discards disconnect disconnected disconnecting disconnection disconnects
discontinued discontinuity discount discounted discounts discover discoverable discovered discoveries discovering
discovers discovery discrepancies discrete discussed disk disks dismissed display displayed displaying displays disposed
disposition disrupt disruption disruptions dissociate dissociated dissociating dissociation distance distinct
distinguish distinguished distinguishes distribute distributed distributes distributing distribution distributions
distributor district diversified divide divided dividing division dkim dlm dmarc dms dns dnssec do doc docdb docker docs
document documentation documentdb documented documents docx does doing dolby dollar dollars domain domains dominant done
dont dot dotnet dots double doubles down downgrade downlink download downloaded downloading downloads downmix downstream
downtime dpu dpus draft drain drained draining dramatically draw drift drifted drifts drill drive driven driver drivers
drives drop dropdown dropped drops drs dry ds dsa dsql dsse dtmf dual dualstack due dukpt duplicate duplicated
duplicates durability durable duration durations during duty dvb dynamic dynamically dynamo dynamodb dynamodbstreams
dynatrace each earfcn earlier earliest early easier easily east easy ebs ebu ec ecc ecdh ecdsa echo ecmp ecosystem ecpu
ecr ecs ed edge edges edit edited editing edition editor edits edns efa effect effective effectively effectiveness
effects efficiency efficient efficiently effort efforts efs egress eight eip eirp either eks elapsed elapses elasti
elastic elasticache elasticbeanstalk elasticfilesystem elasticloadbalancing elasticmapreduce elasticsearch elb elbv
electronic element elemental elementalinference elements elevated elevation elicit elicitation elicited elicits
eligibility eligible eliminate eliminates eliminating else elsewhere email emails embed embedded embedding embeddings
emergency emit emits emitted employees empty emr emulates en ena enable enabled enablement enables enabling encapsulates
encipher encipherment enclave enclose enclosed encode encoded encoder encodes encoding encodings encounter encountered
encountering encounters encrypt encrypted encrypting encryption encrypts end ended ending endpoint endpoints ends
enforce enforced enforcement enforces enforcing engaged engagement engagements engine engines enhance enhanced
enhancement enhances eni enough enqueue enqueued enrich enriched enrichment enroll enrolled enrollment ensure ensures
ensuring enter entered entering enterprise enterprises enters entire entirely entirety entities entitled entitlement
entitlements entity entityresolution entries entropy entry entrypoint enum enumerate enumerated enumeration env envelope
environment environmental environments ephemeral epoch epsilon epss eq equal equality equally equals equipment
equivalent error errored errors es esam escalation escape escaped escaping especially esps essential essentially
establish established establishes establishing estimate estimated estimates estimating estimation etag etc ethereum etl
eu eula eutran eval evaluate evaluated evaluates evaluating evaluation evaluations evaluator evaluators even evenly
event eventbridge events eventual eventually ever every everyday everything eviction evidence evidences evolution evs
exact exactly examine examining example examples exceed exceeded exceeding exceeds excel except exception exceptions
excerpt excess excessive exchange exchanged exclude excluded excludes excluding exclusion exclusions exclusive
exclusively exec executable execute executed executes executing execution executions executor exempt exemption exhausted
exhaustive exist existed existence existing exists exit exited exiting exits expand expanded expands expansion expect
expectations expected expecting expects expense expensive experience experienced experiences experiencing experiment
experimental experiments expiration expire expired expires expiring expiry explain explainability explaining explains
explanation explanations explicit explicitly exploit exploration explore explorer exponential export exportable exported
exporter exporting exports expose exposed exposes exposing express expressed expression expressions ext extend extended
extending extends extensible extension extensions extensive external externally extra extract extracted extracting
extraction extracts extreme extremely fabric face facebook facet facets facilitate facility facing factor factors fade
fail failed failing failover fails failure failures fall fallback falling falls false familiar families family fanout
far fargate farm fashion fast faster fastest fatal fault favicon favor feature featured features featurestore
featurization february fec federate federated federation fee feed feedback feeds fees female ferries fetch fetched
fetches fetching few fewer fhd fhir fi field fields fifo fifteen fifty file filename files filesystem fill filled filler
filling film filter filterable filtered filtering filters final finalize finalized finalizing finally financial find
finding findings finds fine fingerprint finish finished finishes finspace fips fire firefox firehose firelens fires
firewall firewalls firmware first fis fit fits fitting five fix fixed fixes flac flag flagged flags flat flatten
flattened fleet fleets flex flexibility flexible flicker float floating flow flowing flows fluentbit fluentd flush fms
focus focusing folder folders follow followed following follows font fonts footer for forbidden force forced forcefully
forces forcibly forecast forecasted forecasting forecastquery forecasts foreground foreign forest forget forgot form
formal format formation formats formatted formatting formed formerly forms formula fortigate forums forward forwarded
forwarding forwards found foundation four fourth fpga fqdn fr fraction fractional fragment fragmented fragments frame
framerate frames framework frameworks fraud frauddetector free freetier frequencies frequency frequent frequently fresh
freshness fri friday friendly from front frozen fsx fulfill fulfilled fulfilling fulfillment fulfills full fully
function functional functionality functioning functions fundamental further future fuzz fuzziness fuzzy gain game
gamelift gameliftstreams gap gaps gate gated gateway gateways gather gathered gathers gave gb gbps gcm ge gelf gemini
gen gender general generally generate generated generates generating generation generations generative generator generic
geo geocode geocoding geographic geographical geolocation geometry georgia geospatial get gets getting gi gib gibibytes
gid gids gif gigabytes girpp git github gitlab give given gives giving glacier glob global globalaccelerator globally
globalresolver glue glyphs go goal goals goes going gone good google got gov govern governance governed governing
government governs gp gpu gpus grace graceful gracefully gradually grafana grained grant granted grantee granting grants
granular granularities granularity graph graphic graphics graphql graphs gray greater green greengrass greengrassv grid
grok ground grounding groundstation group grouped grouping groupings groups grow grows growth grpc gt gte guarantee
guaranteed guarantees guard guardduty guarded guardrail guardrails guest guiconnect guid guidance guide guidelines guru
gzip ha habana had hadoop half halts hana hand handle handled handler handlers handles handling handshake handshakes
happen happened happening happens hard hardware harmful harness harvest has hash hashed hashes hashing hat hate have
having hbbtv hd hdd he head header headers heading health healthlake healths healthy heap hearing heartbeat heavy height
held hellman helm help helper helpful helping helps hence here hertz heterogeneous hex hexadecimal hi hibernate
hibernated hibernation hidden hide hierarchical hierarchically hierarchies hierarchy high higher highest highlight
highlighted highlighting highlights highly hint hints his histogram historical histories history hit hits hive hlg hls
hmac hold holder holding holds home honor honored honors hook hooks hop hops horizon horizontal host hosted hosting
hostname hostnames hosts hot hour hourly hours hover how however hpo hq hr hsm hsms html http https hub hubs human
hybrid hyper hyperparameter hyperparameters hyperpod hypervisor hyphen hyphens ia iam iana iat ibm iceberg icmp icon
icons id idc ideal idempotency idempotent identical identically identifer identifiable identification identified
identifier identifiers identifies identify identifying identities identity identitystore idle idp ids iec if iframe
ignore ignored ignores ignoring illegal image imagebuilder images imaging immediate immediately immunity immutable
impact impacted impacts impaired impairment implement implementation implementations implemented implementing implements
implications implicit implicitly implied import importance important imported importexport importing imports imposed
impossible improperly improve improved improvement improvements improves improving imsc in inaccessible inaccurate
inactive inactivity inadvertently inbound inbox incident incidents include included includes including inclusion
inclusions inclusive incoming incompatibility incompatible incomplete inconclusive inconsistencies inconsistent
incorporate incorporating incorrect incorrectly increase increased increases increasing increment incremental
incrementally incremented increments incur incurring incurs indefinitely independent independently index indexed indexes
indexing indicate indicated indicates indicating indication indicator indicators indices indirect individual
individually individuals industries industry ineligible infer inference inferentia inferred infers infinite influence
influenced influxdb info inform information informational informed informs infos infra infrastructure infrequent ingest
ingested ingesting ingestion ingestions ingress inherit inheritance inherited inherits init initial initialization
initialize initialized initializes initializing initially initials initiate initiated initiates initiating initiation
initiator inject injection inline inner inoperable inprogress input inputs ins insecure insensitive insert inserted
inserting insertion inserts inside insight insights inspect inspected inspecting inspection inspector inspects install
installation installed installing installs instance instances instant instantaneous instantiated instantiating instantly
instead instruct instruction instructions instructs instrument insufficient insults insync int integer integers
integrate integrated integrates integrating integration integrations integrity intel intelligence intelligent intend
intended intensity intent intention intents inter interact interacting interaction interactions interactive interacts
interconnect interest interested interface interfaces interlace interlaced intermediate intermittent internal internally
international internet internetmonitor interoperability interpolate interpolated interpolation interpret interpretation
interpreted interpreter interpreting interprets interrupt interrupted interruptible interruption interruptions
intersection interval intervals intervened intervention into intra introduce introduced introduction introspection
invalid invalidate invalidates inventory inverse invert inverted investigate investigation investigations investment
invisible invitation invitations invite invited invites inviting invocation invocations invoice invoices invoicing
invoke invoked invoker invokes invoking involve involved involves io iops ios iot iotdeviceadvisor iotevents
iotfleetwise iotsecuretunneling iotsitewise iotthingsgraph iottwinmaker iotwireless ip ipam ipc ips ipsec ipset ipv
ipynb ir irrespective irreversible is iso isolate isolated isolation isp isps issuance issue issued issuer issues
issuing it italic item itemized items iterate iteration iterations iterator its itself ivs ivschat ivsrealtime ja
january jar java jdbc jira jmes job jobs join joined joining joins journal journald journey jp jpeg js json jsonata
jsonl july june jurisdiction just justification jwks jwt kafka kafkaconnect kb keep keepalive keeping keeps kendra kept
kerberos kernel key keyboard keys keyspace keyspaces keyspacesstreams keyvaluestore keyword keywords kilobytes kilograms
kilometers kind kinds kinesis kinesisanalytics kinesisanalyticsv kinesisvideo kit kms know knowledge known knows ko kr
krb kubernetes lab label labeled labeling labels lack lacks lag lags lake lakeformation lakehouse lambda lanczos land
landing landmark landscape lang language languages large larger largest last lasts lat latencies latency later latest
latitude latm latter lattice launch launched launches launching launchwizard layer layers layout layouts lb ldap le lead
leader leading leaf learn learning learns lease least leave leaves leaving led left leg legacy legal legitimate legs len
lend length lengths lenient lens less lesser let lets letter letters letting level levels leverage lex lexv lf libraries
library license licensed licenses licensing life lifecycle lifecycles lifespan lifetime light lightsail lightweight like
likelihood likely limit limitation limitations limited limiter limiting limitless limits line lineage linear lines link
linked linking links linux list listed listen listener listeners listening listens listing listings lists lite literal
little live liveness lives livy lkfs llm lo load loaded loader loading loads loas local locale locales locality
localized locally locate located locates locating location locations lock locked locking lockout locks log logarithmic
logged logger loggers logging logic logical logically login logo logout logs lon long longer longest longitude look
lookback looking lookoutequipment looks lookup loop loops lose loses losing loss lost lot low lower lowercase lowest ls
lt lte lustre lz mac machine machinelearning machines macie macos macro made magnetic magnitude mail mailbox mailing
mailmanager main mainnet maintain maintained maintainer maintaining maintains maintenance major make maker makes making
male malformed malicious malware manage managed managedblockchain management manager managers manages managing mandatory
manifest manifests manner manual manually manufacturer manufacturers many map mape mapped mapper mapping mappings maps
march margin maria mark markdown marked marker markers market marketing marketo marketplace marking marks markup mase
mask masking masks master match matched matcher matches matching material materials math mathematical matrix matter
matters maven max maximize maximum may mb mbps mcc mcp md me mean meaning meaningful means meant measure measured
measurement measurements measures measuring mebibytes mechanism mechanisms med media mediaconnect mediaconvert medialive
median mediapackage mediapackagev mediastore mediatailor medical medium meet meeting meetings meets mega megabits
megabytes member members membership memberships memo memories memory memorydb mentioned mentions menu merge merged
merges merging mesh message messages messaging met meta metadata metal metered metering meteringmarketplace meters
method methods metric metrics mfa mgh mgn mi micro microsecond microseconds microservices microsoft middle middlebox
midnight might migrate migrated migrates migrating migration migrationhub migrationhubstrategy migrations miles milli
millis millisecond milliseconds mime min mind minimal minimize minimizes minimizing minimum minor mins minus minute
minutes misconduct misconfiguration misconfigured mismatch mismatched missed missing mission misspelled mitigate
mitigation mix mixed mknod ml mlflow mms mnc mobile mock modality mode model modeled modeling models moderate moderation
moderator modern modernization modes modifiable modification modifications modified modifier modifies modify modifying
module modules moment momentary mon monday monetary money mongo monitor monitored monitoring monitors monotonically
month monthly months more most motion mount mounted mounting mounts mouse mov move moved movement moves moving mp mpa
mpeg mq mqtt ms msg msk mss mtls mturk much multi multiaz multicast multiclass multiline multipart multiple multiples
multiplex multiplication multiplied multiplier multiply municipality music must mutability mutable mutated mutating
mutation mutual mutually mwaa mx my mysql naes name named names nameserver nameservers namespace namespaces naming nano
nanos nanosecond nanoseconds narrow narrowing narrows nat national native natural nature navigate navigation ne near
nearby nearest necessarily necessary need needed needing needs negate negated negation negative negotiated negotiation
neighbor neighborhood neither neptune neptunedata neq nest nested nesting net netmask network networkflowmonitor
networking networkmanager networkmonitor networks neural neuron neutral never new newer newest newline newly next nfs
nice nielsen nine nist nitro nlb nlu no nodata node nodejs nodes noise noisy non nonce noncompliant noncurrent
nondefault none nonexistent noon noop nor normal normalization normalized normally north northeast not notation note
notebook notebooks noted notes nothing notice notices notification notifications notificationscontacts notified notifies
notify notifying nova november now ns nsx ntfs ntlm ntriples nuget null nullable nulls num number numbered numbering
numbers numerator numeric numerical numerically nvidia nvme nxdomain oaep oam oauth obfuscated obfuscation object
objective objectives objects observability observabilityadmin observation observations observed obtain obtained
obtaining occasionally occur occured occurred occurrence occurrences occurring occurs ocsf ocsp october odb odcr of off
offer offered offering offerings offers office official offline offloading offset offsets often ogg oidc ok old older
oldest omics omit omits omitted omitting on onboard onboarded onboarding oncall once one ones onezone ongoing online
only ontap onto op opacity opaque open opened openid opening opens opensearch opensearchserverless openzfs operand
operands operate operated operates operating operation operational operations operator operators opportunities
opportunity opposed ops opt opted optimal optimistic optimization optimizations optimize optimized optimizer optimizers
optimizes optimizing option optional optionally options opts opus or oracle orc orchestrates orchestration orchestrator
order orderable ordered ordering orders org organization organizational organizations organize organized organizes
organizing orientation origin original originally originate originated originates originating origination origins
orphaned os osis ota other others otherwise otp ou our out outage outages outbound outcome outcomes outdated outer
outgoing outlier outline outpost outposts output outputs outside outstanding over overage overall overflow overhead
overlap overlapping overlaps overlay overlays overly overridable overridden override overrides overriding oversize
overview overwrite overwrites overwriting overwritten own owned owner owners ownership owning owns pack package packaged
packages packaging packet packets padded padding page pager pagerduty pages paginate paginated paginates paginating
pagination paging paid pair paired pairs palette palo pane panel panorama par paragraph parallel parallelism
parallelization param paramater parameter parameters params parent parentheses parents parquet parse parsed parser
parses parsing part partial partially participant participants participate participating particular particularly parties
partition partitioned partitioning partitions partner partnercentral partners partnership parts party pass passed passes
passing passive passphrase passport passthrough password passwords past paste pat patch patches patching path paths
patient pattern patterns pause paused pausing pay payer paying payload payloads payment payments pays pca pci pcm pcr
pcs pdf peak peer peered peering peerings peers pem pending people per percent percentage percentages percentile
percentiles perfect perform performance performed performing performs period periodic periodically periods permanent
permanently permission permissions permissive permit permits permitted permitting persist persisted persistence
persistent persisting persists person persona personal personalization personalize personalized personally personas
pertaining pertains pfs phase phases phi phone phrase phrases physical physically pi pick picked picture pid pids piece
pieces pii pillar pillars pilot pin ping pink pinned pinpoint pipe pipeline pipelines pipes pitch pixel pixels pizza
pkcs place placed placeholder placeholders placement placements places placing plain plaintext plan plane planned
planning plans platform platforms play playback played player players playing playlist plays please plugin plugins plus
png pod pods point pointed pointer pointing points polices policies policy political poll polling polly polygon pool
pools pop popular popularity populate populated populates population port portal portals portfolio porting portion
portions portrait ports pose position positional positioned positioning positions positive positives posix possible
possibly post postal posted postgre postgres postgresql posts posture potential potentially power powered powerful
powers pps practice practices pre precede preceded precedence preceding precise precision precondition preconfigured
predefined predetermined predicate predicates predict predictable predicted prediction predictions predictive predictor
predicts prefer preference preferences preferred prefix prefixed prefixes preflight preload prem premises premium
preparation prepare prepared preparing prepend prepended prepopulate preprocessing preprocessor prerequisite
prerequisites preroll presence present presentation presented presents preservation preserve preserved preserves
preserving preset presets presigned prevent prevented preventing prevention prevents preview previews previous
previously price priced prices pricing primarily primary primarycare prime primitive principal principals principle
print printable printed printing prior priorities prioritization prioritize prioritized prioritizes priority priv
privacy private privateca privately privilege privileged privileges privy pro proactive proactively probability probably
probe problem problems procedure procedures proceed proceeding proceeds process processed processes processing processor
processors procurement prod produce produced producer producers produces producing product production products profanity
professional profile profiler profiles profiling program programmatic programmatically programming programs progress
progressive project projected projection projects prometheus promote promoted promotes promoting promotion promotional
promotions prompt prompted prompts pronouns proof propagate propagated propagates propagating propagation proper
properly properties property proportion proportional proportionally proposal proposals proposed proprietary protect
protected protecting protection protections protects protocol protocols proton prove provide provided provider providers
provides providing province provision provisionable provisioned provisioning provisions proxies proximity proxy ps
pseudo pseudonym pt public publication publicly publish published publisher publishers publishes publishing pull pulled
pulls punctuation purchase purchased purchases purchasing purge purpose purposes push pushed pushes put puts putting pv
python qapps qbusiness qconnect ql qos qr quad qualification qualified qualifier qualifiers qualify quality quantile
quantities quantity quantization quarterly queried queries query queryable querying question questions queue queued
queueing queues quic quick quickly quicksetup quicksight quiet quota quotas quotation quote quoted quotes qvbr race rack
radeon radio radius raise raised raises ram ramdisk ran random randomly range ranges ranging rank ranked ranking rare
rarely raspbian raster rate rates rather rating ratings ratio rationale ratios raw ray rbin rds re reach reachability
reachable reached reaches reaching reaction reactions reactivate read readability readable reader readers readiness
reading readme readonly reads readwrite ready real realm realtime reason reasoning reasons reassignment rebalance
rebalancing reboot rebooted rebooting reboots rebuild rebuilding rec recall receipt receipts receive received receiver
receivers receives receiving recency recent recently recipe recipes recipient recipients reclaimed recognition recognize
recognized recognizer recognizes recommend recommendation recommendations recommended recommender recommenders
recommends reconcile reconfigure reconnect reconnecting reconnects record recorded recorder recording recordings records
recover recoverable recovered recovering recovery recreate recreated recreating recreation rectangle recurrence
recurring recurse recursive recursively recycle recycling red redact redacted redaction redhat redirect redirected
redirecting redirection redirects redis rediscovery redrive redshift reduce reduced reduces reducing reduction
redundancy redundant ref refactor refer reference referenced references referencing referer referred referrer referring
refers refine refining reflect reflected reflects refresh refreshed refreshes refund regarding regardless regex regexes
region regional regions register registered registering registers registrant registration registrations registries
registry regression regular regularly regulatory reimport reinstate reissue reject rejected rejecting rejection rejects
rekey rekognition relate related relates relating relation relational relationship relationships relative relay release
released releases releasing relevance relevant reliability reliable relic relies rely relying remain remainder remaining
remains remap remarks remediate remediation remedy remember remix remote remotely removable removal removals remove
removed removes removing rename renamed renaming render rendered rendering renders rendition renditions renew renewal
renewals renewed reorder repair repeat repeated repeatedly repeating repeats repetition replace replaced replacement
replacements replaces replacing replay replayed replica replicas replicate replicated replicates replicating replication
replications replicator replies reply repo report reported reporting reports repositories repository repostspace
represent representable representation representations representative represented representing represents repudiation
reputation req request requestable requested requester requesting requestor requests require required requirement
requirements requires requiring reranked reranking resale rescan rescanned research reseller resend reservation
reservations reserve reserved reserves reset resets resettable resetting resharding reside resides resigned resilience
resiliencehub resiliency resize resolution resolutions resolvable resolve resolved resolver resolvers resolves resolving
resource resources resp respect respective respectively respond responded responder responding responds response
responses responsibility responsible rest restart restarted restarting restarts restorable restoration restore restored
restores restoring restrict restricted restricting restriction restrictions restrictive restricts resubmit result
resulted resulting results resumable resume resumed resumes resuming resync retail retain retained retaining retains
retention retire retired retirement retiring retraining retried retries retrievable retrieval retrievals retrieve
retrieved retrieves retrieving retry retryable retrying return returned returning returns reusable reuse reused reusing
reveal revenue reverse reversed revert reverted reverting reverts review reviewed reviewer reviewing reviews revised
revision revisions revocation revocations revoke revoked revokes revoking reward rewrite rf rfc rhel ri rich right
rights rightsizing ring ringing rings rising risk risks rmse ro road rocky role roles rolesanywhere roll rollback rolled
rolling rollout rolls room rooms root rotate rotated rotates rotating rotation rotations roughly round rounded rounding
rounds routable route routed router routers routes routing row rows rsa rsrp rsrq rss rt rtbfabric rtc rtmp rtsp ru ruby
rule rules ruleset rulesets rum run runner running runs runtime runtimes rural rw rx sa saa saas safe safeguard safely
safety sage sagemaker sale sales salesforce salt same saml sample sampled samples sampling san sandbox sap saphana sasl
sat satellite satisfiable satisfied satisfies satisfy saturday save saved saves saving savings savingsplans say says
sbom sc scalability scalable scalar scale scaled scaler scales scaling scan scanned scanner scanning scans scenario
scenarios scene scep schedule scheduled scheduler schedulers schedules scheduling schema schemas scheme schemes
scientific scn scope scoped scopes scoping score scored scores scoring scram scratch screen screenshot screenshots
scribe script scripting scripts scroll scte sdb sdk seamless seamlessly search searchable searched searches searching
sec second secondary seconds secp secret secrets secretsmanager secs section sections sector secure secured securely
secures securing security securityagent securityhub securitylake see seed seeing seen sees segment segmentation
segmented segmenting segments segstart select selectable selected selecting selection selections selective selector
selectors selects self seller sellers selling semantic semantically semantics semi semicolon send sender senders sending
sends sense sensitive sensitivity sensor sensors sent sentence sentiment separate separated separately separates
separating separation separator sepolia september sequence sequences sequential sequentially ser serial serialization
serialized serializer series serve served server serverless serverlessrepo servers serves service servicecatalog
servicediscovery servicenow servicequotas services serving ses session sessions sesv set sets setting settings setup
seven several severities severity sexual sha shadow shape shapes shard sharded sharding shards share shareable shared
sharepoint shares sharing sharp sharpening sharpness sheet shell shield shift shifted shifting shifts shipment shipping
short shortcut shortened shorter shortest shortly shot should show showing shown shows shut shutdown shuts shutting sid
side sides sig sight sign signal signaled signaling signals signature signatures signed signer significance significant
significantly signifies signin signing signs signup sigv silence silent silently similar similarity similarly simple
simpledbv simpler simplified simplifies simplify simply simspaceweaver simulate simulated simulation simulator
simultaneous simultaneously since single singular sink sinks sip sirp site sites sitewise situation situations six sixth
size sized sizes sizing skill skills skip skipped skipping skips sku sla slack slash slashes slate slice slices slightly
slot slots slow slower slr slurm small smaller smallest smallint smart smartsheet smb smithy smooth smpte sms smtp sn
snap snapped snappy snapshot snapshots snapshotting sni snippet snippets snow snowball snowflake sns so soa soap social
socialmessaging socket soft softness software softwares solid solution solutions solve some someone something sometimes
soon sooner sophisticated sort sortable sorted sorting sorts sound source sourced sources south southeast sp space
spaces spacing spam span spans spark sparse spatial spdx speaker speakers speaking spec special specialized specialty
specific specifically specification specifications specified specifier specifiers specifies specify specifying specs
spectrum speech speed speeds speke spell spelling spend spending spends spent spf sphere spikes splice split splits
splitting splunk spoken spot spread spreads sprites sql sqls sqlserver sqs square squares squash srt srv ss ssd sse
ssekms sses ssh ssl ssm ssml sso st stability stabilization stabilized stable stack stacks stage staged stages staging
stairs stale stalled stamp stamping stamps standalone standard standardized standards standby star start started starter
starting startover starts startup stat state stated stateful stateless statement statements states static statically
stating station statistic statistical statistics stats status statuses stay stays std stddev stderr stdout steady step
stepfunctions steps stereo stickiness still stop stopped stopping stops storage storagegateway store stored stores
storing str strategies strategy stream streamed streaming streamline streams street strength stretch strict strictly
string stringified stringlist strings strip stripe strong stronger strongly struct structure structured structures sts
stuck studio style styles styling sub subdirectories subdirectory subdivision subdomain subdomains subelements subfield
subfolder subfolders subject subjects submission submissions submit submits submitted submitting subnet subnets
subordinate subresource subscribe subscribed subscriber subscribers subscribes subscribing subscription subscriptions
subsequent subsequently subset subsets substituted substitutes substitution substring substrings subtitle subtitles
subtract subtracted subtraction subtree subtype subtypes succeed succeeded succeeds success successes successful
successfully succession successive sucessfully such sufficient suffix suffixes suggest suggested suggester suggestion
suggestions suggests suitable suite suited sum summaries summarization summarize summarized summarizes summarizing
summary sun sunday super superceded superseded supervisor supplemental supplementary supplied supply supplychain
supplying support supportapp supported supporting supports suppose suppress suppressed suppression sure surface surname
surround surrounded surrounding suse suspend suspended suspending suspends suspension suspicious sustainability swap
swapped swappiness swf switch switched switches switching switchover sx sybase symbol symbolic symbols symmetric sync
synced synchronization synchronize synchronized synchronizes synchronizing synchronous synchronously syncing synonym
synonyms syntactically syntax synthesis synthetic synthetics sysfs syslog system systems tab table tables tablet tabular
tactic tactics tag taggable tagged tagging tagris tags tail tailor tailored taint taints take taken takeover takes
taking talk target targeted targeting targets task tasks tax taxes taxsettings tcp tde tdes tdrl team teams technical
technique techniques technologies technology telemetry telephone telephony teletext tell tells temp temperature template
templated templates temporal temporarily temporary ten tenancy tenant tenants terabytes teradata term terminal terminate
terminated terminates terminating termination terminology terms terraform test tested testing tests text textract texts
textual tgw than that the their them theme themes themselves then there thereafter therefore these they thickness thin
thinclient thing things think third thirty this those though thousand thousands thread threads threat threats three
threshold thresholds threw throttle throttled throttles throttling through throughout throughput throw thrown throws thu
thumbnail thumbnails thumbprint thursday thus tick ticket tickets tied tier tiered tiering tiers ties tile tiles till
time timecode timed timeframe timeline timeout timeouts timer timers times timestamp timestamped timestamps timestream
timezone timezones timing tinyint tip tips title titles tls tmpfs tnb to today together toggle token tokens tolerance
tolerant toll tolls tone too took tool tooling tools tooltip top topic topics topology total totals toward towards
toxicity tps tr trace traces tracing track tracked tracker trackers tracking tracks tradeoff traditional traffic trail
trailing trails train trained training trains traits trajectory transaction transactional transactions transcode
transcoding transcribe transcript transcription transcripts transfer transferred transferring transfers transform
transformation transformations transformed transformer transforming transforms transient transit transition transitioned
transitioning transitions transitive translate translated translates translation translations transmission transmit
transmits transmitted transmitting transparency transparently transport transports travel traveling traversal traverse
traversing treat treated treatment treats tree trend trends triage trial tried tries trigger triggered triggering
triggers trim trimmed trip troubleshoot troubleshooting truck true truncate truncated truncates truncation trust trusted
trustedadvisor trusts truststore truth try trying ts tsv tt ttl ttml tue tuesday tumbling tunable tune tuned tunes
tuning tunnel tunneling tunnels tuple tuples turn turned turning turns tutorials tv tw twice two txt type typed types
typescript typical typically typing typography ubuntu udp uefi uhd ui uid uids uint ul ulimit ulimits ultimately ultra
ultrawarm un unable unaffected unallocated unambiguously unanswered unarchive unassigned unassigning unassociated
unattached unauthenticated unauthorized unavailability unavailable unblended unbounded unchanged uncompressed
unconfigured unconfirmed undefined undeploy under undergoing underlying underscore underscores understand understanding
understood undesirable undetected undetermined undo undoes undone unencrypted unexpected unexpectedly unexpired
unformatted unfulfilled unhealthy unicode unified uniform uniformly uninitialized uninstall unintended unintentionally
union unique uniquely uniqueness unit units universal universally unix unknown unlabeled unless unlike unlikely
unlimited unlink unlisted unlock unlocked unlocking unmanaged unmapped unmatched unmodifiable unmodified unnecessary
unplanned unpredictable unprocessable unprocessed unqualified unreachable unrecognized unrecoverable unredacted
unreferenced unregistered unrelated unreserved unresolved unrestricted unsafe unset unshare unshared unsigned
unspecified unstable unstructured unsubscribe unsuccessful unsuccessfully unsupported untag untagged untagging until
untranslated untrimmed unusable unused unusual unverified unversioned unwanted up upcoming upconvert updatable update
updated updates updating upfront upgrade upgraded upgrades upgrading upid uplink upload uploaded uploader uploading
uploads upon upper uppercase upsert upsertable upstream upto ur uri uris url urls urn us usable usage usages usd use
used useful usefulness user username usernames users uses using usual usually utc utf utility utilization utilize
utilized utilizes utilizing utterance utterances uuid uxc valid validate validated validates validating validation
validations validator validators validity valuable value valued values var varchar variable variables variance variant
variants variation variations varies variety various vary varying vault vaults vcenter vcpu vcpus vector vectors vehicle
vehicles vend vended vending vendor vendors verb verbose verbosity verdict verification verified verifiedpermissions
verifier verifies verify verifying versa version versioned versioning versions versus vertex vertical vertices very via
viable vice video videos view viewable viewed viewer viewers viewing views violate violated violates violation
violations violence vip virtual virtualization virtually virus visa visibility visible vision visit visits visual
visualization visualizations visualize visually vlan vm vmdk vmware vocabularies vocabulary vod voice voiceid voices
voip volume volumes vorbis vote voting vp vpc vpce vpcs vpn vs vu vulnerabilities vulnerability vulnerable waf wafv wait
waited waiting waits wall wallet want wanted wants wape ware warehouse warm warmup warn warning warnings was watch
watermark watermarking wav wave way waypoint ways we web webhook webhooks webm webp webpage webrtc website websites
websocket webvtt wed wednesday week weekly weeks weight weighted weighting weights well wellarchitected went were west
what whatever whats whatsapp when whenever where whereas whether which whichever while white whitelist whitelisted
whitespace whitespaces who whole whom whose why wi wickr wide widely widget widgets width wifi wild wildcard wildcards
will willing window windows wireless wisdom wise wish with withdraw withdrawal withdrawing withdrawn within without
witness wizard word words work workdocs worker workers workflow workflows workgroup working workload workloads workmail
workmailmessageflow works workspace workspaces world worm worry worth would wrap wrapped wrapper wrapping wraps write
writer writes writing written wrong ws wss wstring www xilinx xlarge xlsx xml xray xsdate xslt xss xx xxhash yaml yarn
year yearly years yellow yes yet yield you young your yourself za zendesk zeppelin zero zerobased zeros zfs zh zip zlib
zonal zone zones zoom zs zstd
`;
