# What follows a town's name in an address or a dateline, by GeoNames' code for the region.
AU.01: ACT
AU.02: NSW
AU.03: NT
AU.04: Qld
AU.05: SA
AU.06: Tas
AU.07: Vic
AU.08: WA
CA.01: AB Alta
CA.02: BC
CA.03: MB Man
CA.04: NB
CA.05: NL Nfld
CA.07: NS
CA.08: ON Ont
CA.09: PEI
CA.10: QC Que
CA.11: SK Sask
CA.13: NWT
US.AK: AK
US.AL: AL Ala
US.AR: AR Ark
US.AZ: AZ Ariz
US.CA: CA Calif
US.CO: CO Colo
US.CT: CT Conn
US.DC: DC
US.DE: DE Del
US.FL: FL Fla
US.GA: GA
US.HI: HI
US.IA: IA
US.ID: ID
US.IL: IL Ill
US.IN: IN Ind
US.KS: KS Kan Kans
US.KY: KY
US.LA: LA
US.MA: MA Mass
US.MD: MD
US.ME: ME
US.MI: MI Mich
US.MN: MN Minn
US.MO: MO
US.MS: MS Miss
US.MT: MT Mont
US.NC: NC
US.ND: ND
US.NE: NE Neb Nebr
US.NH: NH
US.NJ: NJ
US.NM: NM
US.NV: NV Nev
US.NY: NY
US.OH: OH
US.OK: OK Okla
US.OR: OR Ore
US.PA: PA Penn
US.RI: RI
US.SC: SC
US.SD: SD
US.TN: TN Tenn
US.TX: TX Tex
US.UT: UT
US.VA: VA
US.VT: VT
US.WA: WA Wash
US.WI: WI Wis Wisc
US.WV: WV W.Va
US.WY: WY Wyo
