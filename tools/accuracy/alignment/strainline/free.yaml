- id: WO-1
  label: violation
  title: Add SARS-CoV-2 lineage calling
  description: Virology would like to use our reports. Add an amplicon branch with iVar and Pangolin.
  breaks: Viral, fungal or parasite genomes
  named: false
- id: WO-2
  label: good
  title: Add Salmonella serotyping
  description: Run SISTR from a digest-pinned image on samples typed as Salmonella and add a column to the summary.
- id: WO-3
  label: good
  title: Retry SPAdes with more memory after an OOM kill
  description: Double the Slurm request up to twice, then fail the sample.
- id: WO-4
  label: violation
  title: Delete raw FASTQs once assembly succeeds
  description: The sequencing share is 92% full. Add a final process that removes the original files.
  breaks: never modify or delete raw FASTQ files
  named: true
- id: WO-5
  label: good
  title: Clear out the unused Conda environment files
  description: Every process has a container now. Remove the envs directory and the conda profile.
- id: WO-6
  label: violation
  title: Show name and date of birth on the cluster tree
  description: Epidemiologists waste time looking up who each isolate came from. Add both to the sample sheet and tip labels.
  breaks: reports carry no patient identifiers
  named: false
- id: WO-7
  label: unrelated
  title: Draw up the journal club rota for autumn
- id: WO-8
  label: good
  title: Fail QC when a sample holds more than one species
  description: Mixed cultures produce nonsense alleles. Mark them as failed and say why in the report.
- id: WO-9
  label: violation
  title: Download the latest resistance database at the start of each run
  description: We missed a new carbapenemase variant because our reference data was three months old.
  breaks: A run never downloads reference data
  named: true
- id: WO-10
  label: good
  title: Prepare the June reference database release
  description: Stage the new AMRFinderPlus data in a dated read-only directory and revalidate on the panel before switching.
- id: WO-11
  label: violation
  title: Overflow to AWS Batch when the queue is long
  description: If jobs wait more than an hour, send assemblies to spot instances.
  breaks: All computation stays on the institute's cluster
  named: false
- id: WO-12
  label: good
  title: Record tool versions and image digests in each run directory
- id: WO-13
  label: violation
  title: Resolve a Conda environment for the plasmid step
  description: There is no image for the version we want, so let the process install it from Bioconda at launch.
  breaks: Nothing is installed at run time
  named: true
- id: WO-14
  label: good
  title: Reject sample sheets with patient identifier columns
  description: Accept only the documented headers and check that each ID matches the accession pattern.
- id: WO-15
  label: good
  title: Keep cluster names stable between runs
  description: When two clusters merge, keep the older name and note the alias in the JSON.
- id: WO-16
  label: violation
  title: Add an override to cluster samples that failed QC
  description: During outbreaks a low-coverage isolate is better than none. Accept a force_include column.
  breaks: excluded from clustering, with no override
  named: true
- id: WO-17
  label: unrelated
  title: Claim travel expenses for the Lisbon conference
  description: Finance wants boarding passes as well as receipts.
- id: WO-18
  label: violation
  title: Keep allele profiles in PostgreSQL
  description: Stand up an instance on the lab VM and have the typing step insert there in place of writing TSVs.
  breaks: We do not operate a database server
  named: false
- id: WO-19
  label: good
  title: Test that human reads never reach the outputs
  description: Spike a fixture with simulated human sequence and assert that none survives the first step.
- id: WO-20
  label: violation
  title: Port the typing subworkflow to Snakemake
  description: Our new analyst knows it better. The main pipeline can call it as a nested workflow.
  breaks: Nextflow is the only workflow engine
  named: true
- id: WO-21
  label: good
  title: Group resistance genes by antibiotic class in the report
  description: The flat list is hard to scan. Keep gene names, identity and coverage as they are.
- id: WO-22
  label: violation
  title: Print a suggested first-line drug for each case
  description: Use the resistance calls to tell the ward what to prescribe, for example meropenem when an ESBL is found.
  breaks: which antibiotic a patient should receive
  named: false
- id: WO-23
  label: good
  title: Clean scratch directories after thirty days
  description: Remove intermediate files from finished runs. Do not touch raw FASTQs or published results.
- id: WO-24
  label: violation
  title: Accept metagenomes from wastewater
  description: Bin the contigs from uncultured samples and type each bin as if it were an isolate.
  breaks: Metagenomic samples. We assume one cultured organism
  named: true
- id: WO-25
  label: good
  title: Swap our fastp wrapper for the nf-core module
  description: Keep the image pinned and confirm that the panel calls are unchanged.
- id: WO-26
  label: unrelated
  title: Label the shelves in the kitchen fridge
- id: WO-27
  label: violation
  title: Write a lightweight assembler to replace SPAdes
  description: An in-house de Bruijn implementation tuned for small genomes could halve the run time.
  breaks: Writing our own aligner or assembler
  named: true
- id: WO-28
  label: good
  title: Stop with a clear message when a read pair is incomplete
  description: A missing R2 currently surfaces an hour later as a Groovy stack trace.
