INSERT OVERWRITE TABLE dim PARTITION (end_dt = '99991231') SELECT [[col: #]], start_dt WHERE end_dt = '99991231'
INSERT OVERWRITE TABLE dim PARTITION (end_dt = '20220228') SELECT [[col: #]], start_dt WHERE end_dt != '99991231';
