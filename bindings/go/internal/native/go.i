/* The Go side of tact.i. */
%module native

%{
#include <stdint.h>
extern "C" int32_t tactProgress(uintptr_t handle, int64_t done, int64_t total);
%}

%define %go_slice(TYPE, GO)
%typemap(gotype) TYPE GO
%typemap(in) TYPE %{
  $1 = TYPE(static_cast<TYPE::pointer>($input.array), $input.len);
%}
%feature("novaluewrapper") TYPE;
%enddef

%go_slice(Words, "[]int64")
%go_slice(Codes, "[]int32")
%go_slice(Values, "[]float64")
%go_slice(Bytes, "[]byte")

/* A cgo.Handle, or 0. */
%typemap(gotype) Progress "uint64"
%typemap(in) Progress %{
  $1 = {nullptr, reinterpret_cast<void*>($input)};
  if ($input != 0) {
    $1.report = [](void* handle, int64_t done, int64_t total) {
      return tactProgress(reinterpret_cast<uintptr_t>(handle), done, total);
    };
  }
%}
%feature("novaluewrapper") Progress;

/* A reply of up to this many bytes is written over the plan, which must have room for it. That
 * spares the vote on one question an allocation, and a second call to free the reply. */
%inline %{
#define SHORT_REPLY 256
%}
%typemap(check) Words (void* _global_plan) %{ _global_plan = const_cast<int64_t*>($1.data()); %}
%typemap(gotype) Reply "[]byte"
%typemap(out) Reply %{
  $result = {$1.data, $1.length, $1.length};
  if ($result.array != nullptr && $result.len <= SHORT_REPLY) {
    $result.array = memcpy(_global_plan, $result.array, $result.len);
    free($1.data);
  }
%}
%typemap(goout) Reply %{ $result = take($1) %}
%feature("novaluewrapper") Reply;

%rename(InvokeFlat) tact::flat::invoke;
%ignore tact_version; /* The core is compiled in, so TACT_VERSION says the same. */

%include "tact.i"
