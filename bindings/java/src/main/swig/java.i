/* The Java side of tact.i. */
%module Swig

%include <enumsimple.swg>
%javaconst(1);
%pragma(java) moduleclassmodifiers="final class"
%pragma(java) jniclassclassmodifiers="final class"
%pragma(java) jniclasscode=%{
  static {
    NativeLibrary.load();
  }
%}

%insert("runtime") "jvm.hpp"

%define %java_type(TYPE, JNI, JAVA)
%typemap(jni) TYPE #JNI
%typemap(jtype) TYPE JAVA
%typemap(jstype) TYPE JAVA
%typemap(javain) TYPE "$javainput"
%enddef

%define %java_array(TYPE, ELEMENT, JNI, JAVA)
%java_type(TYPE, JNI, JAVA)
%typemap(in) TYPE (tact::jvm::Copy<ELEMENT> copy) %{
  if (!copy.read(jenv, $input)) return $null;
  $1 = copy.span();
%}
%enddef

%java_array(Words, std::int64_t, jlongArray, "long[]")
%java_array(Codes, std::int32_t, jintArray, "int[]")
%java_array(Values, double, jdoubleArray, "double[]")
%java_array(Bytes, char, jbyteArray, "byte[]")

%java_type(Progress, jobject, "Watcher")
%typemap(in) Progress (tact::jvm::Watcher watcher) %{
  watcher = {jenv, $input};
  $1 = {$input != nullptr ? tact::jvm::report : nullptr, &watcher};
%}

%java_type(Reply, jbyteArray, "byte[]")
%typemap(out) Reply %{ $result = tact::jvm::take_bytes(jenv, $1.data, $1.length); %}
%typemap(javaout) Reply { return $jnicall; }

%feature("novaluewrapper") Words;
%feature("novaluewrapper") Codes;
%feature("novaluewrapper") Values;
%feature("novaluewrapper") Bytes;
%feature("novaluewrapper") Progress;
%feature("novaluewrapper") Reply;

%include "tact.i"

/* The block is the first `length` bytes of an array. Its start is copied back after the call. */
%java_type(OneQuestion* block, jbyteArray, "byte[]")
%typemap(in) OneQuestion* block ""
%typemap(check) (OneQuestion* block, int length) (tact::jvm::Copy<char> copy) %{
  if (!copy.read(jenv, $input, $2)) return $null;
  $1 = reinterpret_cast<OneQuestion*>(copy.data());
%}
%typemap(argout) OneQuestion* block %{
  jenv->SetByteArrayRegion($input, 0, sizeof *$1, reinterpret_cast<const jbyte*>($1));
%}

%insert("header") "one_question.hpp"
int vote_one(OneQuestion* block, int length, Bytes model);
