<abi-corpus version='2.1'>
  <elf-function-symbols>
    <elf-symbol name='tact_answer_keys' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_choose_columns' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_compare' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_copies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_decision_status_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_extract' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_fit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_json_bound' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_logprob_confidence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_model_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_model_summary' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_online_bound' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_online_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_online_model' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_online_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_online_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_online_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_options_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_replay' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_report' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_scores' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_simulate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_simulation_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_status_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_vote' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <elf-variable-symbols>
    <elf-symbol name='tact_decision_status_values' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_matching_values' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='tact_status_values' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='tact.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8192' id='b54ce520'>
      <subrange length='1024' type-id='f0981eeb' id='c60446f8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='128' id='ac1fa8c0'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='4064' id='040ffb78'>
      <subrange length='508' type-id='f0981eeb' id='29bc7ef0'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='tact_decision_status' id='4ff2232e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TACT_DECIDED' value='0'/>
      <enumerator name='TACT_NO_ANSWER' value='1'/>
      <enumerator name='TACT_ABSTAINED' value='2'/>
      <enumerator name='TACT_OFF_SCALE' value='3'/>
    </enum-decl>
    <enum-decl name='tact_matching' id='f1370faa'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TACT_MATCH_DEFAULT' value='0'/>
      <enumerator name='TACT_MATCH_MERGE' value='1'/>
      <enumerator name='TACT_MATCH_ORDERED' value='2'/>
      <enumerator name='TACT_MATCH_EXACT' value='3'/>
    </enum-decl>
    <enum-decl name='tact_status' id='ab9fa61f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TACT_OK' value='0'/>
      <enumerator name='TACT_INVALID_ARGUMENT' value='1'/>
      <enumerator name='TACT_INVALID_DATA' value='2'/>
      <enumerator name='TACT_BUFFER_TOO_SMALL' value='3'/>
      <enumerator name='TACT_INVALID_MODEL' value='4'/>
      <enumerator name='TACT_LIMIT_EXCEEDED' value='5'/>
      <enumerator name='TACT_CANCELLED' value='6'/>
      <enumerator name='TACT_OUT_OF_MEMORY' value='7'/>
      <enumerator name='TACT_INTERNAL_ERROR' value='8'/>
    </enum-decl>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <type-decl name='signed char' size-in-bits='8' id='28577a57'/>
    <class-decl name='tact_buffer' size-in-bits='192' is-struct='yes' visibility='default' id='3679bf1c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='capacity' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='length' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_column' size-in-bits='320' is-struct='yes' visibility='default' id='fd4410a0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='codes' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bytes' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offsets' type-id='505bed1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='string_count' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_confidence' size-in-bits='128' is-struct='yes' visibility='default' id='b2d6fc9a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values' type-id='a6370261' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_decisions' size-in-bits='832' is-struct='yes' visibility='default' id='dbef4411'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='capacity' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='first_row' type-id='cb785ebf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='answer_row' type-id='cb785ebf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='answer' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='probability' type-id='7408d286' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='share' type-id='7408d286' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='votes' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='samples' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='tied' type-id='256d5229' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='status' type-id='256d5229' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='correct' type-id='256d5229' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_error' size-in-bits='4096' is-struct='yes' visibility='default' id='4848dfd4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='message' type-id='040ffb78' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_logprobs' size-in-bits='384' is-struct='yes' visibility='default' id='244a5080'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sample_count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offsets' type-id='505bed1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sampled' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='top_offsets' type-id='505bed1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='top' type-id='a6370261' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_options' size-in-bits='960' is-struct='yes' visibility='default' id='0bb8fa1c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='model' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='model_length' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='gamma' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='min_probability' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='budget' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tolerance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='rule' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='window' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='max_samples' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='seed' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='trust_majority' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='matching' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='threads' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='progress' type-id='01070bea' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='progress_context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_samples' size-in-bits='2688' is-struct='yes' visibility='default' id='88bd5ba1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sample_count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='question_count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offsets' type-id='505bed1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='question' type-id='9c9e62ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='answer' type-id='9c9e62ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='confidences' type-id='888b417d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='confidence_count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='gold' type-id='9c9e62ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='correct' type-id='a06445da' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='group' type-id='9c9e62ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='source' type-id='9c9e62ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='text' type-id='9c9e62ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='copy' type-id='9c9e62ab' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_simulation' size-in-bits='896' is-struct='yes' visibility='default' id='8bf7c3a5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cell' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kappa' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='questions' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='samples' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='seed' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='capacity' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='question' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='answer' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='confidence' type-id='7408d286' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='gold' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='group' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='copy' type-id='4aafb922' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_summary' size-in-bits='8640' is-struct='yes' visibility='default' id='7dd3f5be'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gamma' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='somers_d' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='std_error' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='informative' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='rule' type-id='ac1fa8c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reason' type-id='b54ce520' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tact_tally' size-in-bits='640' is-struct='yes' visibility='default' id='16af3c30'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='capacity' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='question' type-id='cb785ebf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='answer_row' type-id='cb785ebf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='votes' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='score' type-id='7408d286' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='sample_capacity' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='sample_answer' type-id='cb785ebf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='sample_weight' type-id='7408d286' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__int8_t' type-id='28577a57' id='2171a512'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='int8_t' type-id='2171a512' id='ee31ee44'/>
    <typedef-decl name='tact_buffer' type-id='3679bf1c' id='6c020d57'/>
    <typedef-decl name='tact_column' type-id='fd4410a0' id='9c9e62ab'/>
    <typedef-decl name='tact_confidence' type-id='b2d6fc9a' id='b403c9b5'/>
    <typedef-decl name='tact_decisions' type-id='dbef4411' id='15e5bb04'/>
    <typedef-decl name='tact_error' type-id='4848dfd4' id='d69888e5'/>
    <typedef-decl name='tact_logprobs' type-id='244a5080' id='d237f0bf'/>
    <typedef-decl name='tact_options' type-id='0bb8fa1c' id='8fae16d9'/>
    <typedef-decl name='tact_progress' type-id='ccb77b5b' id='01070bea'/>
    <typedef-decl name='tact_samples' type-id='88bd5ba1' id='d3ac9ea8'/>
    <typedef-decl name='tact_simulation' type-id='8bf7c3a5' id='d54454a2'/>
    <typedef-decl name='tact_summary' type-id='7dd3f5be' id='4d328eff'/>
    <typedef-decl name='tact_tally' type-id='16af3c30' id='01108599'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='9da381c4' const='yes' id='f07b7694'/>
    <pointer-type-def type-id='f07b7694' size-in-bits='64' id='505bed1a'/>
    <qualified-type-def type-id='ee31ee44' const='yes' id='721c32d4'/>
    <pointer-type-def type-id='721c32d4' size-in-bits='64' id='a06445da'/>
    <qualified-type-def type-id='9c9e62ab' const='yes' id='db11589b'/>
    <pointer-type-def type-id='db11589b' size-in-bits='64' id='8d4e9ea3'/>
    <qualified-type-def type-id='b403c9b5' const='yes' id='72e1da85'/>
    <pointer-type-def type-id='72e1da85' size-in-bits='64' id='888b417d'/>
    <qualified-type-def type-id='d237f0bf' const='yes' id='4ec669af'/>
    <pointer-type-def type-id='4ec669af' size-in-bits='64' id='87581c5f'/>
    <qualified-type-def type-id='8fae16d9' const='yes' id='91d53aa9'/>
    <pointer-type-def type-id='91d53aa9' size-in-bits='64' id='15ab1c39'/>
    <qualified-type-def type-id='d3ac9ea8' const='yes' id='860b28b8'/>
    <pointer-type-def type-id='860b28b8' size-in-bits='64' id='9590ddd6'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='ee31ee44' size-in-bits='64' id='256d5229'/>
    <pointer-type-def type-id='6c020d57' size-in-bits='64' id='c05c543a'/>
    <pointer-type-def type-id='15e5bb04' size-in-bits='64' id='4d0ca2c9'/>
    <pointer-type-def type-id='d69888e5' size-in-bits='64' id='9d89c892'/>
    <pointer-type-def type-id='8fae16d9' size-in-bits='64' id='3f2cbcaa'/>
    <pointer-type-def type-id='d54454a2' size-in-bits='64' id='67cfd055'/>
    <pointer-type-def type-id='4d328eff' size-in-bits='64' id='8d08a454'/>
    <pointer-type-def type-id='01108599' size-in-bits='64' id='ed639906'/>
    <pointer-type-def type-id='0c319a47' size-in-bits='64' id='ccb77b5b'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='tact_version' mangled-name='tact_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_version'>
      <return type-id='80f4b756'/>
    </function-decl>
    <var-decl name='tact_status_values' type-id='ab9fa61f' mangled-name='tact_status_values' visibility='default' elf-symbol-id='tact_status_values'/>
    <function-decl name='tact_status_name' mangled-name='tact_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_status_name'>
      <parameter type-id='3ff5601b' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <var-decl name='tact_matching_values' type-id='f1370faa' mangled-name='tact_matching_values' visibility='default' elf-symbol-id='tact_matching_values'/>
    <function-decl name='tact_options_init' mangled-name='tact_options_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_options_init'>
      <parameter type-id='3f2cbcaa' name='options'/>
      <parameter type-id='9da381c4' name='size'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <var-decl name='tact_decision_status_values' type-id='4ff2232e' mangled-name='tact_decision_status_values' visibility='default' elf-symbol-id='tact_decision_status_values'/>
    <function-decl name='tact_decision_status_name' mangled-name='tact_decision_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_decision_status_name'>
      <parameter type-id='3ff5601b' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='tact_scores' mangled-name='tact_scores' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_scores'>
      <parameter type-id='a6370261' name='confidences'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='7408d286' name='scores'/>
      <parameter type-id='9da381c4' name='capacity'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_vote' mangled-name='tact_vote' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_vote'>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='4d0ca2c9' name='decisions'/>
      <parameter type-id='ed639906' name='tally'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_stop' mangled-name='tact_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_stop'>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='4d0ca2c9' name='decisions'/>
      <parameter type-id='4aafb922' name='more'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_replay' mangled-name='tact_replay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_replay'>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='4d0ca2c9' name='decisions'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_fit' mangled-name='tact_fit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_fit'>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='c05c543a' name='json'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_compare' mangled-name='tact_compare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_compare'>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='c05c543a' name='json'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_json_bound' mangled-name='tact_json_bound' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_json_bound'>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='cb785ebf' name='capacity'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_report' mangled-name='tact_report' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_report'>
      <parameter type-id='80f4b756' name='json'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='c05c543a' name='text'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_model_load' mangled-name='tact_model_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_model_load'>
      <parameter type-id='80f4b756' name='json'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='c05c543a' name='model'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_model_summary' mangled-name='tact_model_summary' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_model_summary'>
      <parameter type-id='80f4b756' name='json'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='8d08a454' name='summary'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_online_start' mangled-name='tact_online_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_online_start'>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='c05c543a' name='state'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_online_update' mangled-name='tact_online_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_online_update'>
      <parameter type-id='eaa32e2f' name='state'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='4d0ca2c9' name='decisions'/>
      <parameter type-id='c05c543a' name='next'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_online_bound' mangled-name='tact_online_bound' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_online_bound'>
      <parameter type-id='eaa32e2f' name='state'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='cb785ebf' name='capacity'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_online_model' mangled-name='tact_online_model' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_online_model'>
      <parameter type-id='eaa32e2f' name='state'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='c05c543a' name='json'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_online_save' mangled-name='tact_online_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_online_save'>
      <parameter type-id='eaa32e2f' name='state'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='c05c543a' name='json'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_online_load' mangled-name='tact_online_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_online_load'>
      <parameter type-id='80f4b756' name='json'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='c05c543a' name='state'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_choose_columns' mangled-name='tact_choose_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_choose_columns'>
      <parameter type-id='80f4b756' name='request'/>
      <parameter type-id='9da381c4' name='length'/>
      <parameter type-id='c05c543a' name='json'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_answer_keys' mangled-name='tact_answer_keys' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_answer_keys'>
      <parameter type-id='8d4e9ea3' name='answers'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='3ff5601b' name='matching'/>
      <parameter type-id='c05c543a' name='keys'/>
      <parameter type-id='cb785ebf' name='offsets'/>
      <parameter type-id='9da381c4' name='capacity'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_extract' mangled-name='tact_extract' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_extract'>
      <parameter type-id='8d4e9ea3' name='texts'/>
      <parameter type-id='9da381c4' name='count'/>
      <parameter type-id='c05c543a' name='answers'/>
      <parameter type-id='cb785ebf' name='offsets'/>
      <parameter type-id='7408d286' name='confidences'/>
      <parameter type-id='9da381c4' name='capacity'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_logprob_confidence' mangled-name='tact_logprob_confidence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_logprob_confidence'>
      <parameter type-id='87581c5f' name='logprobs'/>
      <parameter type-id='80f4b756' name='measure'/>
      <parameter type-id='7408d286' name='confidences'/>
      <parameter type-id='9da381c4' name='capacity'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_copies' mangled-name='tact_copies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_copies'>
      <parameter type-id='9590ddd6' name='samples'/>
      <parameter type-id='15ab1c39' name='options'/>
      <parameter type-id='cb785ebf' name='first_copy'/>
      <parameter type-id='9da381c4' name='capacity'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='tact_simulation_init' mangled-name='tact_simulation_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_simulation_init'>
      <parameter type-id='67cfd055' name='simulation'/>
      <parameter type-id='9da381c4' name='size'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='tact_simulate' mangled-name='tact_simulate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='tact_simulate'>
      <parameter type-id='67cfd055' name='simulation'/>
      <parameter type-id='9d89c892' name='error'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-type size-in-bits='64' id='0c319a47'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
</abi-corpus>
